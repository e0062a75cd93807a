find_package(nlohmann_json REQUIRED)

lacquer_add_layer(lsp core)
target_link_libraries(lacquer_lsp PUBLIC Lacquer::editing Lacquer::host PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(lacquer_lsp PRIVATE LACQUER_VERSION="${PROJECT_VERSION}")
