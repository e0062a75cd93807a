lacquer_add_layer(widgets widgets)
set_target_properties(lacquer_widgets PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::editing Lacquer::host PRIVATE Lacquer::translations Qt6::OpenGL Qt6::Svg)

file(GLOB embedded CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/recipes/*.shader)
qt_add_resources(lacquer_widgets embedded PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${embedded})

add_subdirectory(help)
