# Embree's own project takes GCC on Windows for Visual Studio. This builds what Lacquer calls: single rays against
# triangles, with filter functions, for SSE2.
cmake_minimum_required(VERSION 3.25)
project(embree VERSION 3.13.5 LANGUAGES CXX)
foreach(part MAJOR MINOR PATCH)
    set(EMBREE_VERSION_${part} ${PROJECT_VERSION_${part}})
endforeach()
set(EMBREE_VERSION_NUMBER 31305)
set(EMBREE_STATIC_LIB ON)
set(EMBREE_FILTER_FUNCTION ON)
set(EMBREE_GEOMETRY_TRIANGLE ON)
set(EMBREE_MAX_INSTANCE_LEVEL_COUNT 1)
set(EMBREE_CURVE_SELF_INTERSECTION_AVOIDANCE_FACTOR 2.0)
configure_file(kernels/config.h.in ${PROJECT_SOURCE_DIR}/kernels/config.h)
configure_file(kernels/hash.h.in ${PROJECT_SOURCE_DIR}/kernels/hash.h)
configure_file(kernels/rtcore_config.h.in ${PROJECT_SOURCE_DIR}/include/embree3/rtcore_config.h)

file(GLOB sources common/lexers/*.cpp common/math/*.cpp common/simd/*.cpp common/sys/*.cpp common/tasking/*internal.cpp
    kernels/builders/*.cpp kernels/bvh/*.cpp kernels/common/*.cpp kernels/geometry/primitive4.cpp
    kernels/subdiv/*_curve.cpp)
list(FILTER sources EXCLUDE REGEX "(_subdiv[a-z_]*|_hair[a-z_]*|intersector(_[a-z0-9_]*|1|1_bvh8))\\.cpp$")
add_library(embree STATIC ${sources})
set_target_properties(embree PROPERTIES OUTPUT_NAME embree3 CXX_STANDARD 11)
target_compile_definitions(embree PRIVATE EMBREE_LOWEST_ISA EMBREE_TARGET_SSE2 TASKING_INTERNAL)
target_compile_options(embree PRIVATE -O2 -w -fno-strict-aliasing -fno-tree-vectorize -fwrapv -Wa,-mbig-obj)
install(TARGETS embree EXPORT embreeConfig INCLUDES DESTINATION include)
install(EXPORT embreeConfig DESTINATION lib/cmake/embree)
install(DIRECTORY include/embree3 TYPE INCLUDE FILES_MATCHING PATTERN *.h)
