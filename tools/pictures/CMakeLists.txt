# Not a test: `./dev pictures` builds and runs it.
add_executable(take-pictures EXCLUDE_FROM_ALL TakePictures.cpp)
lacquer_configure_target(take-pictures widgets)
target_link_libraries(take-pictures PRIVATE Lacquer::test_window)
set_target_properties(take-pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
