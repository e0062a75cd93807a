find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Linking this puts each language at :/i18n/lacquer_<language>.qm.
add_library(lacquer_translations STATIC)
add_library(Lacquer::translations ALIAS lacquer_translations)
target_link_libraries(lacquer_translations PRIVATE Qt6::Core)
file(CONFIGURE OUTPUT Translations.cpp CONTENT "")
target_sources(lacquer_translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Translations.cpp)
qt_add_lrelease(lacquer_translations TS_FILES lacquer_de.ts lacquer_ru.ts QM_FILES_OUTPUT_VARIABLE compiled
    NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(lacquer_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
