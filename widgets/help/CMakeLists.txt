# Linking this puts the pages under :/manual. It is a target of its own so that editing a page compiles nothing else.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
file(CONFIGURE OUTPUT ManualPages.cpp CONTENT "")
add_library(lacquer_manual STATIC ${CMAKE_CURRENT_BINARY_DIR}/ManualPages.cpp)
target_link_libraries(lacquer_manual PRIVATE Qt6::Core)
qt_add_resources(lacquer_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
target_link_libraries(lacquer_widgets PRIVATE lacquer_manual)
