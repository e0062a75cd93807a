# What all of Lacquer's targets share: language level, warnings, precompiled headers, output folder.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_library(lacquer_warnings INTERFACE)
if(MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE "/O2 /DNDEBUG")
    target_compile_options(lacquer_warnings INTERFACE /W4 /utf-8 /bigobj /permissive- $<$<BOOL:${LACQUER_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave fields out on purpose. GCC 12's -Wrestrict misfires on std::string (bug 105329).
    target_compile_options(lacquer_warnings INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        $<$<BOOL:${LACQUER_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(WIN32)
    target_compile_definitions(lacquer_warnings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MINGW)
    # Windows' headers have these three macros. With them in every file, such a name fails here, and not only for someone
    # who includes more. Qt's headers set off -Wattributes, and std::regex -Wmaybe-uninitialized.
    target_compile_options(lacquer_warnings INTERFACE -Dnear= -Dfar= -Dsmall=char -Wa,-mbig-obj
        -Wno-attributes -Wno-maybe-uninitialized)
endif()

# Makes the precompiled header for a kind of target: `plain` (no Qt), `core` (Qt Core) or `widgets`.
function(lacquer_add_precompiled_header kind)
    set(plain <algorithm> <array> <charconv> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span>
        <string> <unordered_map> <variant> <vector> <glm/glm.hpp>)
    set(core ${plain} <QtCore>)
    set(widgets ${core} <QtWidgets>)
    set(stub ${PROJECT_BINARY_DIR}/PrecompiledHeader.cpp)
    file(CONFIGURE OUTPUT ${stub} CONTENT "")
    add_library(lacquer_pch_${kind} OBJECT EXCLUDE_FROM_ALL ${stub})
    lacquer_apply_common_settings(lacquer_pch_${kind} ${kind})
    target_precompile_headers(lacquer_pch_${kind} PRIVATE ${${kind}})
endfunction()

function(lacquer_apply_common_settings target kind)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:lacquer_warnings>)
    target_link_libraries(${target} PUBLIC glm::glm)
    if(NOT kind STREQUAL "plain")
        target_link_libraries(${target} PUBLIC Qt6::Core)
        target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    endif()
    if(kind STREQUAL "widgets")
        target_link_libraries(${target} PUBLIC Qt6::Widgets Qt6::OpenGLWidgets)
    endif()
endfunction()

# Gives a target the common settings and the precompiled header of its kind.
function(lacquer_configure_target target kind)
    lacquer_apply_common_settings(${target} ${kind})
    # Private, so that our core/ never hides that of an engine which links us.
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    # Only libraries turn this on again: a program is one file.
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM lacquer_pch_${kind})
    endif()
endfunction()

# A unity build joins the files of each folder, within which local names are unique, and no more than that.
function(lacquer_group_sources_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each included source for a header, where a local type in a class would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# lacquer_add_library(<name> <plain|core|widgets> <source>...) makes the layer Lacquer::<name>.
function(lacquer_add_library name kind)
    add_library(lacquer_${name} STATIC ${ARGN})
    add_library(Lacquer::${name} ALIAS lacquer_${name})
    lacquer_configure_target(lacquer_${name} ${kind})
    if(kind STREQUAL "widgets")
        set_target_properties(lacquer_${name} PROPERTIES AUTOMOC ON)
    endif()
    if(CMAKE_UNITY_BUILD)
        cmake_language(EVAL CODE "cmake_language(DEFER CALL lacquer_group_sources_by_folder lacquer_${name})")
    endif()
endfunction()

# lacquer_add_layer(<name> <kind> [EXCEPT <source>...]) does the same with every source below the current folder.
function(lacquer_add_layer name kind)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" EXCEPT)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    list(REMOVE_ITEM sources ${layer_EXCEPT} "")
    lacquer_add_library(${name} ${kind} ${sources})
endfunction()
