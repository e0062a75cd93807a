find_package(QuaZip-Qt6 REQUIRED)
find_package(ZLIB REQUIRED)

# A context for programs without a window. Qt's needs a display, so EGL is taken wherever there is one.
find_package(OpenGL OPTIONAL_COMPONENTS EGL)
option(LACQUER_USE_EGL "Draw without a display through EGL" ${OpenGL_EGL_FOUND})
if(LACQUER_USE_EGL)
    lacquer_add_layer(host core EXCEPT offscreen/QtContext.cpp)
    target_link_libraries(lacquer_host PRIVATE OpenGL::EGL)
else()
    lacquer_add_layer(host core EXCEPT offscreen/EglContext.cpp)
    target_link_libraries(lacquer_host PRIVATE Qt6::OpenGL)
endif()
target_link_libraries(lacquer_host PUBLIC Lacquer::jobs Lacquer::renderer PRIVATE QuaZip::QuaZip)
