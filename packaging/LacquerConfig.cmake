include(CMakeFindDependencyMacro)
if(NOT TARGET glm::glm)
    find_dependency(glm)
endif()
if(NOT TARGET tomlplusplus::tomlplusplus)
    find_dependency(tomlplusplus)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/LacquerTargets.cmake)
