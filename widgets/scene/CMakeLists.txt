target_sources(lacquer_widgets PRIVATE
    ObjectCommands.cpp
    SceneFiles.cpp
    SceneForm.cpp
    SceneHandles.cpp
    SceneKeys.cpp
    SceneList.cpp
    ScenePanel.cpp
    ScrubBox.cpp
)
