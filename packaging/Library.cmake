# Installs what find_package(Lacquer) needs.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Lacquer)
set_target_properties(lacquer_material PROPERTIES EXPORT_NAME material)
set_target_properties(lacquer_script PROPERTIES EXPORT_NAME script)
install(TARGETS lacquer_material lacquer_script EXPORT LacquerTargets
    COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT LacquerTargets NAMESPACE Lacquer:: DESTINATION ${config_folder} COMPONENT library)

install(FILES ../core/material/Material.h ../include/lacquer/Explicit.h ../include/lacquer/Script.h
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacquer COMPONENT library)
write_basic_package_version_file(LacquerConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES LacquerConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LacquerConfigVersion.cmake
    DESTINATION ${config_folder} COMPONENT library)
install(FILES ../resources/material.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/lacquer COMPONENT library)
