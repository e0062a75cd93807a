target_sources(lacquer_widgets PRIVATE
    Actions.cpp
    Banner.cpp
    Dialogs.cpp
    EmptyState.cpp
    FlatStyle.cpp
    Theme.cpp
    TwoLineDelegate.cpp
)
