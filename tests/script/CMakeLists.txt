lacquer_add_library(script_generator plain
    ScriptGenerator.cpp
)
target_link_libraries(lacquer_script_generator PUBLIC Lacquer::script)

add_executable(generate-scripts GenerateScripts.cpp)
lacquer_configure_target(generate-scripts core)
target_link_libraries(generate-scripts PRIVATE Lacquer::script_generator)
set_target_properties(generate-scripts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

lacquer_add_test(CompilerTest core Lacquer::script_generator)
lacquer_add_test(LibraryTest core Lacquer::script)
lacquer_add_test(RulesTest core Lacquer::script)
lacquer_add_test(OneLayerTest core Lacquer::script)
lacquer_add_test(CheckTest core Lacquer::test_assets)
target_compile_definitions(CheckTest PRIVATE LACQUER_SAMPLE_SOURCE="${PROJECT_SOURCE_DIR}/resources/sample")

lacquer_add_test(GameTest core Lacquer::test_assets)
target_compile_definitions(GameTest PRIVATE LACQUER_CLI="$<TARGET_FILE:lacquer-cli>")
add_dependencies(GameTest lacquer-cli lacquer_sample)

lacquer_add_test(ReferenceTest core Lacquer::host)
target_sources(ReferenceTest PRIVATE EngineTraitList.cpp)
target_compile_definitions(ReferenceTest PRIVATE LACQUER_DOCS="${PROJECT_SOURCE_DIR}/docs/reference"
    LACQUER_RECORDED="${PROJECT_SOURCE_DIR}/tests/recorded")
