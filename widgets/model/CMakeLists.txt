target_sources(lacquer_widgets PRIVATE
    DecodedText.cpp
    Document.cpp
    ImageThumbnails.cpp
    NewMaterial.cpp
    Playhead.cpp
    Tasks.cpp
    Translate.cpp
    Workspace.cpp
)
