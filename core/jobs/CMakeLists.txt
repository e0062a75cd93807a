find_package(ZLIB REQUIRED)

lacquer_add_layer(jobs plain)
target_link_libraries(lacquer_jobs PUBLIC Lacquer::game PRIVATE ZLIB::ZLIB)
