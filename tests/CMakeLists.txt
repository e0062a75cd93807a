find_package(Qt6 REQUIRED COMPONENTS Test LinguistTools)

# A system's own Python is the one that has its jsonschema package.
find_program(LACQUER_PYTHON NAMES python3 python HINTS /usr/bin)

# What also runs under the sanitizers.
add_custom_target(core_tests)
add_custom_target(widgets_tests)

# lacquer_add_test(<Name> <core|widgets> <library>...) builds <Name>.cpp as a Qt Test program.
function(lacquer_add_test name kind)
    add_executable(${name} ${name}.cpp)
    lacquer_configure_target(${name} ${kind})
    lacquer_describe_program(${name} "A test of Lacquer")
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    # Tests gain nothing from optimisation, but the precompiled header needs some level of it.
    target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 LABELS ${kind})
    if(CMAKE_CROSSCOMPILING_EMULATOR)
        # Under Wine, each use of a file is a call to its server.
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endif()
    add_dependencies(${kind}_tests ${name})
    if(kind STREQUAL "widgets")
        # Two windows on one display take the keyboard from each other.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        # Mesa keeps its compiler's memory until the program ends.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::detect_leaks=0)
    endif()
endfunction()

if(UNIX)
    add_test(NAME Translations
        COMMAND ${LACQUER_PYTHON} ${PROJECT_SOURCE_DIR}/translations/update --check --lupdate $<TARGET_FILE:Qt6::lupdate>)
    add_test(NAME Docs COMMAND ${LACQUER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/docs/check $<TARGET_FILE:lacquer-cli>)
    add_test(NAME Gates COMMAND ${LACQUER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/gates/sabotage $<TARGET_FILE:Qt6::lupdate>)
endif()

add_subdirectory(cli)
add_subdirectory(editing)
add_subdirectory(fuzz)
add_subdirectory(game)
add_subdirectory(layout)
add_subdirectory(material)
add_subdirectory(script)
add_subdirectory(support/assets)
add_subdirectory(support/window)
add_subdirectory(widgets)
add_subdirectory(renderer)
