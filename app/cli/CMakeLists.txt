find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

lacquer_add_layer(commands core EXCEPT main.cpp)
target_link_libraries(lacquer_commands PUBLIC Lacquer::host
    PRIVATE Lacquer::logging Lacquer::lsp nlohmann_json::nlohmann_json Stb::Stb)
target_compile_definitions(lacquer_commands PRIVATE LACQUER_VERSION="${PROJECT_VERSION}")
# stb_image_write is compiled into this file, and brings functions that go unused.
set_source_files_properties(PngFile.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-function>)

add_executable(lacquer-cli main.cpp)
lacquer_configure_target(lacquer-cli core)
lacquer_describe_program(lacquer-cli "Lacquer's command line")
target_link_libraries(lacquer-cli PRIVATE Lacquer::commands Lacquer::logging CLI11::CLI11)
target_compile_definitions(lacquer-cli PRIVATE LACQUER_VERSION="${PROJECT_VERSION}")
# The argument parser runs once, and optimising it takes longer than compiling any other file.
target_compile_options(lacquer-cli PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
