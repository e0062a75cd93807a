target_sources(lacquer_widgets PRIVATE
    GameSearchPanel.cpp
    ReplacePreview.cpp
    SearchField.cpp
)
