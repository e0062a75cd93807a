# Enough to compile against, where no program is linked. The library replaces it.
cmake_minimum_required(VERSION 3.25)
project(embree NONE)
add_library(embree INTERFACE)
install(TARGETS embree EXPORT embreeConfig INCLUDES DESTINATION include)
install(EXPORT embreeConfig DESTINATION lib/cmake/embree)
