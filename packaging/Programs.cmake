# Installs the two programs and what goes with them. The translations and the manual are inside the editor.
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/lacquer)

install(TARGETS lacquer lacquer-cli)
# The editor looks for it here, starting from its own folder.
install(FILES ${sample} DESTINATION share/lacquer/sample)
install(DIRECTORY ${web_viewer} DESTINATION share/lacquer OPTIONAL)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY ../docs ../examples DESTINATION ${docs})

install(FILES local.lacquer.Lacquer.desktop DESTINATION ${data}/applications)
install(FILES local.lacquer.Lacquer.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime-types.xml DESTINATION ${data}/mime/packages RENAME lacquer.xml)
install(FILES ../resources/icons/lacquer.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

if(NOT CMAKE_CROSSCOMPILING)
    foreach(program lacquer lacquer-cli)
        add_custom_command(OUTPUT ${program}.1.gz
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
                -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/${program}.1.in -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake
            COMMAND gzip -9nf ${program}.1
            DEPENDS ${program} ${program}.1.in ManPage.cmake
            VERBATIM)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
    add_custom_target(lacquer_man_pages ALL DEPENDS lacquer.1.gz lacquer-cli.1.gz)
endif()
