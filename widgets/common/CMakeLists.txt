target_sources(lacquer_widgets PRIVATE
    Actions.cpp
    Banner.cpp
    Dialogs.cpp
    EmptyState.cpp
    FlatStyle.cpp
    FlowLayout.cpp
    ImageTile.cpp
    LazyPanel.cpp
    Memory.cpp
    Theme.cpp
    TwoLineDelegate.cpp
)
