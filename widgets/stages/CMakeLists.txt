target_sources(lacquer_widgets PRIVATE
    StageActions.cpp
    StageModel.cpp
    StagePanel.cpp
    StageView.cpp
)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::editing)
