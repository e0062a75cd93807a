lacquer_add_library(script plain
    Dialect.cpp
)
target_link_libraries(lacquer_script PUBLIC Lacquer::material)
