set(glsl_names vertexGlsl fragmentGlsl lightingGlsl fadeGlsl blurVertexGlsl blurFragmentGlsl)
set(glsl_files pass.vert pass.frag lighting.frag fade.frag blur.vert blur.frag)
foreach(name file IN ZIP_LISTS glsl_names glsl_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/glsl/${file})
    file(READ ${PROJECT_SOURCE_DIR}/resources/glsl/${file} ${name})
endforeach()
configure_file(backends/GlslText.h.in GlslText.h @ONLY)

lacquer_add_layer(renderer plain)
# Its loops over a row of pixels are vectorised only at this level.
set_source_files_properties(frontend/Occlusion.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
target_include_directories(lacquer_renderer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lacquer_renderer PUBLIC Lacquer::game PRIVATE spdlog::spdlog Threads::Threads tomlplusplus::tomlplusplus)
