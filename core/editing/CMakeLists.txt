lacquer_add_library(editing core
    Completion.cpp
    Highlight.cpp
    Hover.cpp
    Navigation.cpp
    NumberDrag.cpp
    ScriptCompletion.cpp
    ScriptWords.cpp
    Search.cpp
    TomlCompletion.cpp
    TomlPlace.cpp
    Typing.cpp
)
target_link_libraries(lacquer_editing PUBLIC Lacquer::game)
