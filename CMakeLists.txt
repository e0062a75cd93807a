cmake_minimum_required(VERSION 3.25)
project(Lacquer VERSION 0.1.0 DESCRIPTION "An editor for Quake 3 materials" LANGUAGES C CXX)

option(LACQUER_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LACQUER_WARNINGS_AS_ERRORS "Stop the build at any compiler warning" OFF)

include(cmake/Targets.cmake)

find_package(glm REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets Svg Concurrent)
find_package(spdlog REQUIRED)

lacquer_add_precompiled_headers()

add_subdirectory(resources/sample)
add_subdirectory(core/material)
add_subdirectory(core/script)
add_subdirectory(core/game)
add_subdirectory(core/editing)
add_subdirectory(translations)
add_subdirectory(renderer)
add_subdirectory(widgets)
add_subdirectory(app/editor)
add_subdirectory(app/logging)
add_subdirectory(app/lsp)
add_subdirectory(app/cli)

if(LACQUER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
