# Every object of the layers that know no Qt, in one program: it links only while that is true.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(stub ${CMAKE_CURRENT_BINARY_DIR}/WithoutQt.cpp)
    file(CONFIGURE OUTPUT ${stub} CONTENT "int main() {}")
    add_executable(WithoutQt ${stub})
    foreach(layer material script assets game light jobs editing renderer)
        target_link_libraries(WithoutQt PRIVATE $<TARGET_OBJECTS:lacquer_${layer}> Lacquer::${layer})
    endforeach()
    set_target_properties(WithoutQt PROPERTIES
        UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_test(NAME Layout COMMAND ${LACQUER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/layers $<TARGET_FILE:WithoutQt>)
endif()
