# Debian's own package file describes its shared library. The headers also work alone.
cmake_minimum_required(VERSION 3.25)
project(tomlplusplus NONE)
add_library(tomlplusplus INTERFACE)
# Its conversions of wide strings would bring in a part of the system's headers.
target_compile_definitions(tomlplusplus INTERFACE TOML_ENABLE_WINDOWS_COMPAT=0)
install(TARGETS tomlplusplus EXPORT tomlplusplusConfig INCLUDES DESTINATION include)
install(EXPORT tomlplusplusConfig NAMESPACE tomlplusplus:: DESTINATION lib/cmake/tomlplusplus)
