lacquer_add_test(FrontEndTest core Lacquer::renderer Lacquer::test_assets)
foreach(name DrawingTest EffectsTest LightingTest)
    lacquer_add_test(${name} core Lacquer::offscreen Lacquer::test_assets)
    # Mesa keeps its compiler's memory until the program ends.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::detect_leaks=0)
endforeach()
add_dependencies(DrawingTest lacquer-cli lacquer_sample)
target_compile_definitions(DrawingTest PRIVATE LACQUER_CLI="$<TARGET_FILE:lacquer-cli>")
