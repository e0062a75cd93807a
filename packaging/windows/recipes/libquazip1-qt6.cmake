# Only the C layer, which is all that Lacquer calls. The rest needs a module of Qt that nothing else does.
cmake_minimum_required(VERSION 3.25)
project(QuaZip C CXX)
find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(ZLIB REQUIRED)
# This header brings that module in, for the sake of one call.
file(WRITE quazip/quazip_qt_compat.h "#define quazip_close(device) ((device)->close(), true)")
add_library(QuaZip STATIC quazip/qioapi.cpp quazip/unzip.c quazip/zip.c)
target_compile_definitions(QuaZip PRIVATE QUAZIP_STATIC)
target_link_libraries(QuaZip PRIVATE Qt6::Core ZLIB::ZLIB)
install(TARGETS QuaZip EXPORT QuaZip-Qt6Config INCLUDES DESTINATION include include/quazip)
install(EXPORT QuaZip-Qt6Config NAMESPACE QuaZip:: DESTINATION lib/cmake/QuaZip-Qt6)
install(FILES quazip/ioapi.h quazip/unzip.h quazip/zip.h DESTINATION include/quazip)
