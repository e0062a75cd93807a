lacquer_add_library(editing core
    Search.cpp
)
target_link_libraries(lacquer_editing PUBLIC Lacquer::game)
