# Installs an application bundle that holds both programs. A Qt that is not static is added by macdeployqt.
set_target_properties(lacquer PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Lacquer
    MACOSX_BUNDLE_GUI_IDENTIFIER local.lacquer.Lacquer
    MACOSX_BUNDLE_ICON_FILE lacquer.icns
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

install(TARGETS lacquer BUNDLE DESTINATION .)
install(TARGETS lacquer-cli DESTINATION lacquer.app/Contents/MacOS)
install(FILES macos/lacquer.icns ../resources/material.schema.json DESTINATION lacquer.app/Contents/Resources)
install(FILES ${sample} DESTINATION lacquer.app/Contents/Resources/sample)
install(DIRECTORY ${web_viewer} DESTINATION lacquer.app/Contents/Resources OPTIONAL)
