# Debian's copy lacks a file that zlib's own project needs on Windows.
cmake_minimum_required(VERSION 3.25)
project(zlib C)
file(GLOB sources *.c)
add_library(z STATIC ${sources})
install(TARGETS z)
install(FILES zconf.h zlib.h TYPE INCLUDE)
