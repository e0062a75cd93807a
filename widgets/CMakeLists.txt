lacquer_add_library(widgets widgets)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::game PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(lacquer_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# Each folder adds its sources to the one target.
add_subdirectory(common)
add_subdirectory(files)
add_subdirectory(model)
add_subdirectory(session)
add_subdirectory(shell)
add_subdirectory(viewport)
