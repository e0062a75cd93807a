target_sources(lacquer_widgets PRIVATE
    ProblemListModel.cpp
    ProblemStore.cpp
    ProblemsPanel.cpp
)
