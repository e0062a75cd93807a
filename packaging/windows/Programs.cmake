# Installs one folder that holds the two programs and all that they need.
install(TARGETS lacquer lacquer-cli DESTINATION .)
install(FILES ${sample} DESTINATION sample)
install(DIRECTORY ${web_viewer} DESTINATION . OPTIONAL)
install(FILES ../README.md ../CHANGELOG.md ../resources/material.schema.json DESTINATION .)
install(DIRECTORY ../docs DESTINATION .)

# On Windows itself, windeployqt adds the rest.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

install(FILES windows/qt.conf ${LACQUER_WINDOWS_PREFIX}/bin/OpenAL32.dll DESTINATION .)
foreach(module Core Gui OpenGL OpenGLWidgets Widgets)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
endforeach()
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
foreach(language de ru)
    install(FILES ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}/qtbase_${language}.qm DESTINATION translations)
endforeach()

foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${path} DESTINATION .)
endforeach()

install(DIRECTORY ${LACQUER_WINDOWS_PREFIX}/licenses DESTINATION .)
install(FILES windows/licenses.txt DESTINATION licenses RENAME README.txt)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licenses RENAME gcc.txt)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licenses RENAME mingw-w64.txt)
# Debian's notices refer to these by name.
foreach(name Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${name} DESTINATION licenses/common-licenses RENAME ${name}.txt)
endforeach()
