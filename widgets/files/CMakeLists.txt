target_sources(lacquer_widgets PRIVATE
    DiskWatcher.cpp
    DocumentCommands.cpp
    Opener.cpp
    Saver.cpp
)
