# The decoders of the libraries that the programs use, so that a page shows the same pixels. Their own projects would
# spend longer probing the system than this spends compiling.
set(jpeg ${LIBRARIES}/sources/libjpeg-turbo)
set(squish ${LIBRARIES}/sources/libsquish)
set(webp ${LIBRARIES}/sources/libwebp)

block()
    set(JPEG_LIB_VERSION 62)
    set(VERSION 2)
    set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
    set(BITS_IN_JSAMPLE 8)
    set(SIZE_T 4)
    set(INLINE inline)
    set(D_ARITH_CODING_SUPPORTED ON)
    set(MEM_SRCDST_SUPPORTED ON)
    foreach(header jconfig jconfigint jversion)
        configure_file(${jpeg}/${header}.h.in jpeg/${header}.h)
    endforeach()
endblock()

set(jpeg_files jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor jddctmgr jdhuff jdinput jdmainct jdmarker
    jdmaster jdmerge jdphuff jdpostct jdsample jerror jidctflt jidctfst jidctint jidctred jmemmgr jmemnobs jquant1 jquant2
    jsimd_none jutils)
list(TRANSFORM jpeg_files REPLACE "(.+)" "${jpeg}/\\1.c")
set(webp_files alpha_processing cpu dec dec_clip_tables filters lossless rescaler upsampling yuv)
list(TRANSFORM webp_files REPLACE "(.+)" "${webp}/src/dsp/\\1.c")
file(GLOB more_files ${webp}/src/dec/*.c ${webp}/src/utils/*.c ${squish}/*.cpp)
list(FILTER more_files EXCLUDE REGEX "/(bit_writer_utils|huffman_encode_utils|idec_dec|quant_levels_utils)\\.c$")

add_library(image_libraries STATIC ${jpeg_files} ${webp_files} ${more_files})
target_compile_options(image_libraries PRIVATE -Os -w)
target_compile_definitions(image_libraries PRIVATE WEBP_REDUCE_SIZE WEBP_REDUCE_CSP)
target_include_directories(image_libraries PRIVATE ${webp})
target_include_directories(image_libraries SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/jpeg ${jpeg} ${squish} ${webp}/src)
