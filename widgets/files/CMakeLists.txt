target_sources(lacquer_widgets PRIVATE
    DiskWatcher.cpp
    DocumentCommands.cpp
    Exporter.cpp
    Opener.cpp
    Saver.cpp
)
