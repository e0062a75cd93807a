lacquer_add_layer(widgets widgets)
set_target_properties(lacquer_widgets PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::editing Lacquer::host PRIVATE Lacquer::translations Qt6::OpenGL Qt6::Svg)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(icon IN LISTS icons)
    cmake_path(GET icon FILENAME name)
    set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS icons/${name})
endforeach()
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/recipes/*.shader)
qt_add_resources(lacquer_widgets icons PREFIX / FILES ${icons})
qt_add_resources(lacquer_widgets recipes PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${recipes})

add_subdirectory(help)
