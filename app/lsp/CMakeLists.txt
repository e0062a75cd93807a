find_package(nlohmann_json REQUIRED)

lacquer_add_library(lsp core
    Documents.cpp
    Features.cpp
    Server.cpp
    Transport.cpp
)
target_link_libraries(lacquer_lsp PUBLIC Lacquer::editing PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(lacquer_lsp PRIVATE LACQUER_VERSION="${PROJECT_VERSION}")
