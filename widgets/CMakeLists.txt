lacquer_add_library(widgets widgets)
set_target_properties(lacquer_widgets PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::editing Lacquer::renderer PRIVATE Lacquer::offscreen Lacquer::translations Qt6::Svg)

file(GLOB embedded CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/recipes/*.shader)
qt_add_resources(lacquer_widgets embedded PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${embedded})

# Each folder adds its sources to the one target.
add_subdirectory(browser)
add_subdirectory(common)
add_subdirectory(editor)
add_subdirectory(files)
add_subdirectory(forms)
add_subdirectory(help)
add_subdirectory(inspector)
add_subdirectory(model)
add_subdirectory(pack)
add_subdirectory(problems)
add_subdirectory(search)
add_subdirectory(session)
add_subdirectory(shell)
add_subdirectory(stages)
add_subdirectory(viewport)
