target_sources(lacquer_widgets PRIVATE
    Actions.cpp
    Banner.cpp
    EmptyState.cpp
    FlatStyle.cpp
    Theme.cpp
)
