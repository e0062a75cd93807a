target_sources(lacquer_widgets PRIVATE
    History.cpp
    NoticeStack.cpp
    QuickPick.cpp
    Shell.cpp
    TaskIndicator.cpp
    UnsavedWork.h
    WindowCommands.cpp
)
