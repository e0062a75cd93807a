# The sample game ships as a pk3, so that a user's changes go to a folder of their own.
file(GLOB_RECURSE sample_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    env/* gfx/* maps/* materials/* models/* scenes/* scripts/* sound/* textures/* video/*)
set(sample_folder ${PROJECT_BINARY_DIR}/share/lacquer/sample)

add_custom_command(OUTPUT ${sample_folder}/sample.pk3
    COMMAND ${CMAKE_COMMAND} -E make_directory ${sample_folder}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${sample_folder}/sample.pk3 --format=zip -- ${sample_files}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${sample_files}
    COMMENT "Packing the sample game"
    VERBATIM)
add_custom_target(lacquer_sample ALL DEPENDS ${sample_folder}/sample.pk3)
