target_sources(lacquer_widgets PRIVATE
    ListEdit.cpp
    ProblemListModel.cpp
    ProblemStore.cpp
    ProblemsPanel.cpp
)
