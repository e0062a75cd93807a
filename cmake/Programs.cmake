# What each system wants a program to carry.

if(WIN32)
    enable_language(RC)
endif()
if(MINGW)
    add_library(lacquer_safe_exits OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/SafeExits.cpp)
    target_link_options(lacquer_safe_exits INTERFACE LINKER:--wrap=exit)
endif()

# On Windows, gives a program the icon, the version, the manifest and what its runtime lacks.
function(lacquer_describe_program target description)
    if(NOT WIN32)
        return()
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc
        PROPERTIES OBJECT_DEPENDS "${folder}/lacquer.ico;${folder}/program.manifest")
    # The limits on nesting are set for the 8 MB of stack that Linux gives.
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO /STACK:8388608)
    else()
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
    if(MINGW)
        target_link_libraries(${target} PRIVATE lacquer_safe_exits)
    endif()
endfunction()
