lacquer_add_library(test_assets core
    BspBuilder.cpp
    FakeEngine.cpp
    GameFolder.cpp
    ImageBuilders.cpp
    ModelBuilders.cpp
    RoqBuilder.cpp
)
target_link_libraries(lacquer_test_assets PUBLIC Lacquer::host)
target_compile_options(lacquer_test_assets PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)

add_executable(fake-engine FakeEngineProgram.cpp)
target_link_libraries(fake-engine PRIVATE lacquer_warnings)
lacquer_describe_program(fake-engine "A stand-in for a game")
set_target_properties(fake-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(lacquer_test_assets fake-engine)
target_compile_definitions(lacquer_test_assets PRIVATE
    LACQUER_FAKE_ENGINE="$<TARGET_FILE:fake-engine>" LACQUER_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
