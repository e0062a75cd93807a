lacquer_add_layer(widgets widgets)
set_target_properties(lacquer_widgets PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(lacquer_widgets PUBLIC Lacquer::editing Lacquer::host PRIVATE Lacquer::translations Qt6::OpenGL)

# The icons are drawn here, at a multiple of the usual sizes, so that the window needs no SVG library.
find_program(LACQUER_RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    add_custom_command(OUTPUT ${icon}
        COMMAND ${LACQUER_RSVG_CONVERT} --width 192 --height 192 --output ${icon} ${drawing} DEPENDS ${drawing} VERBATIM)
    list(APPEND icons ${icon})
endforeach()
qt_add_resources(lacquer_widgets icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})

add_subdirectory(help)
