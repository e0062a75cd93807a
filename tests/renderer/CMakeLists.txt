lacquer_add_test(FrontEndTest core Lacquer::renderer Lacquer::test_assets)
lacquer_add_test(DrawingTest core Lacquer::offscreen Lacquer::test_assets)
add_dependencies(DrawingTest lacquer-cli lacquer_sample)
target_compile_definitions(DrawingTest PRIVATE LACQUER_CLI="$<TARGET_FILE:lacquer-cli>")
# Mesa keeps its compiler's memory until the program ends.
set_tests_properties(DrawingTest PROPERTIES ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::detect_leaks=0)
