# Makes GlslText.h in the current build folder.
set(glsl_names vertexGlsl fragmentGlsl lightingGlsl lightGlsl fogGlsl fadeGlsl blurVertexGlsl blurFragmentGlsl)
set(glsl_files pass.vert pass.frag lighting.frag light.frag fog.frag fade.frag blur.vert blur.frag)
foreach(name file IN ZIP_LISTS glsl_names glsl_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/../resources/glsl/${file})
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../resources/glsl/${file} ${name})
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/../renderer/backends/GlslText.h.in GlslText.h @ONLY)
