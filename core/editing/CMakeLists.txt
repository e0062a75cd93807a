lacquer_add_layer(editing plain)
target_link_libraries(lacquer_editing PUBLIC Lacquer::jobs)
