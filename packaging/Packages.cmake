# What `cpack` makes.
set(CPACK_PACKAGE_NAME lacquer)
set(CPACK_PACKAGE_VENDOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for Quake 3 materials")
set(CPACK_PACKAGE_DESCRIPTION [[
Lacquer draws the engine's own pixels as you edit a .shader script, says why
every value is what it is, and converts scripts to an explicit format.

This package has the editor, the command line with its language server, and
the two static libraries that load materials in an engine.]])
set(CPACK_PACKAGE_CONTACT "Local build <nobody@localhost>" CACHE STRING "The maintainer that the .deb names")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
string(TOLOWER lacquer-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)

if(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB TGZ)
else()
    set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No program links what Qt loads as a plugin, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev, libtomlplusplus-dev")

include(CPack)
