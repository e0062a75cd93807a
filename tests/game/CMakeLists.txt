lacquer_add_test(FileSystemTest core Lacquer::test_assets)
lacquer_add_test(PictureTest core Lacquer::test_assets)
lacquer_add_test(LevelTest core Lacquer::test_assets)
lacquer_add_test(ModelTest core Lacquer::test_assets)
add_dependencies(LevelTest lacquer_sample)
lacquer_add_test(PackTest core Lacquer::test_assets)
add_dependencies(PackTest lacquer-cli)

# It caps the address space, which only Linux enforces and the sanitizers cannot live with.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    add_test(NAME Limits COMMAND ${PROJECT_SOURCE_DIR}/tests/limits/measure $<TARGET_FILE:lacquer-cli>)
endif()
