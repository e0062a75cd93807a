set(glsl_names vertexGlsl fragmentGlsl lightingGlsl fadeGlsl blurVertexGlsl blurFragmentGlsl)
set(glsl_files pass.vert pass.frag lighting.frag fade.frag blur.vert blur.frag)
foreach(name file IN ZIP_LISTS glsl_names glsl_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/glsl/${file})
    file(READ ${PROJECT_SOURCE_DIR}/resources/glsl/${file} ${name})
endforeach()
configure_file(backends/GlslText.h.in GlslText.h @ONLY)

lacquer_add_library(renderer core
    BackendKind.cpp
    Cost.cpp
    PixelHistory.cpp
    Renderer.cpp
    World.cpp
    backends/FixedFunctionBackend.cpp
    backends/GlBackend.cpp
    backends/GlBlur.cpp
    backends/GlFunctions.cpp
    backends/GlProgram.cpp
    backends/GlTarget.cpp
    backends/GlVertexMemory.cpp
    backends/ShaderBackend.cpp
    backends/ShaderSource.cpp
    frontend/BatchGeometry.cpp
    frontend/Batches.cpp
    frontend/Fog.cpp
    frontend/Frame.cpp
    frontend/FrameBuilder.cpp
    frontend/FrameSky.cpp
    frontend/Occlusion.cpp
    frontend/PassWriter.cpp
    frontend/PictureGroups.cpp
    frontend/PixelLighting.cpp
    frontend/PortalView.cpp
    frontend/SidePasses.cpp
    frontend/SkyCells.cpp
    frontend/VertexColors.cpp
    frontend/VertexCoordinates.cpp
    frontend/VertexDeforms.cpp
    frontend/View.cpp
    frontend/Visibility.cpp
    planner/Capabilities.cpp
    planner/Planner.cpp
    preview/Plume.cpp
    preview/Preview.cpp
    preview/PreviewBackdrop.cpp
    preview/PreviewCast.cpp
    preview/PreviewLevel.cpp
    preview/PreviewLights.cpp
    preview/Studio.cpp
    preview/Suitability.cpp
    preview/Terrain.cpp
    scenes/SceneDocument.cpp
    scenes/SceneFields.cpp
    scenes/SceneHandling.cpp
    scenes/SceneLevel.cpp
    scenes/SceneReader.cpp
    scenes/SceneWorld.cpp
    scenes/SceneWriter.cpp
    world/AssetCache.cpp
    world/BuiltinTextures.cpp
    world/ImageLibrary.cpp
    world/LoadedLevel.cpp
    world/LoadedMaterial.cpp
    world/Mesh.cpp
    world/WorldData.cpp
)
# Its loops over a row of pixels are vectorised only at this level.
set_source_files_properties(frontend/Occlusion.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
target_include_directories(lacquer_renderer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lacquer_renderer PUBLIC Lacquer::game PRIVATE spdlog::spdlog Threads::Threads tomlplusplus::tomlplusplus)

# A context for programs without a window. Qt's needs a display, so EGL is taken wherever there is one.
find_package(OpenGL OPTIONAL_COMPONENTS EGL)
option(LACQUER_USE_EGL "Draw without a display through EGL" ${OpenGL_EGL_FOUND})
lacquer_add_library(offscreen core offscreen/OffscreenRenderer.cpp)
target_link_libraries(lacquer_offscreen PUBLIC Lacquer::renderer)
if(LACQUER_USE_EGL)
    target_sources(lacquer_offscreen PRIVATE offscreen/EglContext.cpp)
    target_link_libraries(lacquer_offscreen PRIVATE OpenGL::EGL)
else()
    target_sources(lacquer_offscreen PRIVATE offscreen/QtContext.cpp)
    target_link_libraries(lacquer_offscreen PRIVATE Qt6::OpenGL)
endif()
