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
