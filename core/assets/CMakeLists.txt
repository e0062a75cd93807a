find_package(JPEG REQUIRED)
find_package(Squish REQUIRED)
find_package(VorbisFile REQUIRED)
find_package(WebP REQUIRED)

lacquer_add_layer(assets plain)
target_link_libraries(lacquer_assets PUBLIC Lacquer::material PRIVATE JPEG::JPEG Stb::Stb)
target_link_libraries(lacquer_assets PRIVATE FastFloat::fast_float Squish::Squish VorbisFile::VorbisFile WebP::WebP)

# stb_image is compiled into this file, and brings functions that go unused.
set_source_files_properties(images/PngImage.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-function>)
