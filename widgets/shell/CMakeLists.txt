target_sources(lacquer_widgets PRIVATE
    NoticeStack.cpp
    QuickPick.cpp
    Shell.cpp
    TaskIndicator.cpp
    WindowCommands.cpp
)
