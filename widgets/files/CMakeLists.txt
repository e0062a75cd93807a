target_sources(lacquer_widgets PRIVATE
    DiskWatcher.cpp
    DocumentCommands.cpp
    Exporter.cpp
    ModFolder.cpp
    Opener.cpp
    SaveDialog.cpp
    Saver.cpp
    Writing.cpp
)
