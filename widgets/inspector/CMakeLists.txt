target_sources(lacquer_widgets PRIVATE
    CodeView.cpp
    DefinitionsPanel.cpp
    ExplicitPanel.cpp
    InspectorPanel.cpp
    ReasonList.cpp
    SortPanel.cpp
    SortScale.cpp
)
