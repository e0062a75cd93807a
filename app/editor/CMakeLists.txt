lacquer_add_library(editor widgets MainWindow.cpp)
target_link_libraries(lacquer_editor PUBLIC Lacquer::widgets)
add_dependencies(lacquer_editor lacquer_sample)

add_executable(lacquer WIN32 MACOSX_BUNDLE main.cpp)
lacquer_configure_target(lacquer widgets)
lacquer_describe_program(lacquer Lacquer)
# There Qt renames main() with a macro, which the precompiled header was made without.
set_target_properties(lacquer PROPERTIES DISABLE_PRECOMPILE_HEADERS "${WIN32}")
target_link_libraries(lacquer PRIVATE Lacquer::editor Lacquer::logging)
target_compile_definitions(lacquer PRIVATE LACQUER_VERSION="${PROJECT_VERSION}")
