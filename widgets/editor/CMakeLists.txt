target_sources(lacquer_widgets PRIVATE
    CompletionPopup.cpp
    EditorPointer.cpp
    FindBar.cpp
    Gutter.cpp
    LineStyler.cpp
    ProblemBanner.cpp
    StandingBanner.cpp
    TextCommands.cpp
    TextEditor.cpp
    TextPanel.cpp
)
