lacquer_add_test(LanguageServerTest core Lacquer::lsp Lacquer::test_assets)
add_dependencies(LanguageServerTest lacquer-cli)
target_compile_definitions(LanguageServerTest PRIVATE
    LACQUER_CLI="$<TARGET_FILE:lacquer-cli>" LACQUER_NEOVIM_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/neovim.lua"
    LACQUER_EXTENSION="${PROJECT_SOURCE_DIR}/editors/vscode")
