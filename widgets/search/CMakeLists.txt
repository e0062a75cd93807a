target_sources(lacquer_widgets PRIVATE
    GameSearchPanel.cpp
    SearchField.cpp
)
