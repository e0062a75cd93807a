include(../cmake/Glsl.cmake)

lacquer_add_layer(renderer plain)
target_include_directories(lacquer_renderer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lacquer_renderer PUBLIC Lacquer::light PRIVATE spdlog::spdlog Threads::Threads tomlplusplus::tomlplusplus)
