# lacquer/ is all that an engine sees of the two libraries. Our own code includes from the root instead.
target_include_directories(lacquer_material INTERFACE
    $<BUILD_INTERFACE:$<$<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>:${CMAKE_CURRENT_SOURCE_DIR}>>)
target_compile_features(lacquer_material INTERFACE cxx_std_20)
