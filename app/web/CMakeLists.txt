# The web viewer. It is a project of its own, which packaging/web/build gives to Emscripten.
cmake_minimum_required(VERSION 3.25)
project(LacquerViewer LANGUAGES C CXX)

set(root ${PROJECT_SOURCE_DIR}/../..)
cmake_path(NORMAL_PATH root)
set(output ${PROJECT_BINARY_DIR}/viewer)
set(CMAKE_CXX_STANDARD 20)
add_compile_definitions(NDEBUG)
add_compile_options(-fwasm-exceptions)

include(ImageLibraries.cmake)
include(${root}/cmake/Glsl.cmake)

add_executable(runtime)
target_include_directories(runtime PRIVATE ${root} ${PROJECT_BINARY_DIR} wasm)
target_include_directories(runtime SYSTEM PRIVATE ${LIBRARIES}/include ${LIBRARIES}/include/stb ${LIBRARIES}/include/utf8cpp)
target_compile_definitions(runtime PRIVATE TOML_ENABLE_FORMATTERS=0)
target_compile_options(runtime PRIVATE -Oz -Wall -Wno-unused-function $<$<BOOL:${LACQUER_WARNINGS_AS_ERRORS}>:-Werror>)
target_link_libraries(runtime PRIVATE image_libraries)
target_precompile_headers(runtime PRIVATE <algorithm> <array> <charconv> <cmath> <functional> <map> <memory> <mutex> <optional>
    <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <glm/glm.hpp>)

# Compiles each folder as one unit, at that level of optimisation.
function(add_folders level)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/(Cost|ExplicitSchema|ProjectFile|Public[A-Za-z]+|RoomLight|UsageIndex)\\.cpp$")
        list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
        list(JOIN sources "" text)
        string(MAKE_C_IDENTIFIER ${folder} unit)
        file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${text}" @ONLY)
        target_sources(runtime PRIVATE ${PROJECT_BINARY_DIR}/${unit}.cpp)
        set_source_files_properties(${PROJECT_BINARY_DIR}/${unit}.cpp PROPERTIES COMPILE_OPTIONS ${level})
    endforeach()
endfunction()

# What runs for every pixel or frame is made fast, and the rest small.
add_folders(-Os core/assets/images renderer/backends renderer/frontend renderer/frontend/lights renderer/frontend/vertices
    renderer/planner)
add_folders(-Oz app/web/wasm core/material core/material/explicit core/script core/script/compiler core/script/keywords
    core/script/mapcompiler core/script/syntax core/script/writer core/assets core/assets/levels core/assets/models
    core/game core/game/files core/game/mapcompiler core/game/registry renderer renderer/preview renderer/scenes
    renderer/viewer renderer/world)

# Above -O1, the link needs a newer Binaryen than conda-forge's Emscripten has.
target_link_options(runtime PRIVATE -O1 -fwasm-exceptions --no-entry LINKER:--strip-all,--compress-relocations
    -sMODULARIZE -sEXPORT_NAME=createLacquerRuntime -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sGL_ENABLE_GET_PROC_ADDRESS -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8)
# Emscripten comes with these variants of its libraries, and would take minutes to build others. Only what the standard
# library itself throws cannot be caught.
target_link_options(runtime PRIVATE -nolibc -nostdlibxx)
target_link_libraries(runtime PRIVATE -lc++-noexcept -lc++abi -lunwind -lc-debug -ldlmalloc-debug)

# joined(<output> <file>...)
function(joined name)
    add_custom_command(OUTPUT ${output}/${name}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${output}
        COMMAND ${CMAKE_COMMAND} -E cat ${ARGN} > ${output}/${name}
        DEPENDS ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_custom_target(joined_${name} ALL DEPENDS ${output}/${name})
    add_dependencies(joined_${name} runtime)
endfunction()

add_custom_command(TARGET runtime POST_BUILD COMMAND ${CMAKE_COMMAND} -E make_directory ${output}
    COMMAND ${CMAKE_COMMAND} -E copy runtime.wasm ${output}/viewer.wasm)
file(GLOB licenses ${LIBRARIES}/licenses/*.txt ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
joined(licenses.txt licenses.txt ${licenses})
joined(viewer.js ${PROJECT_BINARY_DIR}/runtime.js viewer/controls.js viewer/viewer.js)
joined(page.js page/words.js page/loading.js page/gallery.js page/flight.js page/page.js)
joined(index.html page/index.html)
