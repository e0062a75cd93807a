lacquer_add_layer(game plain)
target_link_libraries(lacquer_game PUBLIC Lacquer::assets Lacquer::script Threads::Threads PRIVATE tomlplusplus::tomlplusplus)
