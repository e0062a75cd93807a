# Version 1.14 has only a Makefile.
cmake_minimum_required(VERSION 3.25)
project(libdeflate C)
add_library(deflate STATIC lib/crc32.c lib/deflate_decompress.c lib/utils.c lib/x86/cpu_features.c)
target_include_directories(deflate PRIVATE .)
install(TARGETS deflate)
install(FILES libdeflate.h DESTINATION include)
