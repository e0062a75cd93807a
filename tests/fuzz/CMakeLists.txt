# Every build compiles the targets, so that they keep up with the parsers. Only tests/fuzz/run links them.
add_library(lacquer_fuzz_targets OBJECT Fuzz.cpp)
lacquer_configure_target(lacquer_fuzz_targets core)
target_link_libraries(lacquer_fuzz_targets PUBLIC Lacquer::test_assets)
target_compile_definitions(lacquer_fuzz_targets PRIVATE LACQUER_SAMPLE_SOURCE="${PROJECT_SOURCE_DIR}/resources/sample"
    LACQUER_RECORDED="${PROJECT_SOURCE_DIR}/tests/recorded")

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(lacquer-fuzz)
    target_link_libraries(lacquer-fuzz PRIVATE lacquer_fuzz_targets)
    target_link_options(lacquer-fuzz PRIVATE -fsanitize=fuzzer)
endif()
