# Finds libwebp, for which Debian has no CMake package, and makes the target WebP::WebP.
find_path(WebP_INCLUDE_DIR webp/decode.h)
find_library(WebP_LIBRARY NAMES webp libwebp)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(WebP REQUIRED_VARS WebP_LIBRARY WebP_INCLUDE_DIR)

if(WebP_FOUND AND NOT TARGET WebP::WebP)
    add_library(WebP::WebP UNKNOWN IMPORTED GLOBAL)
    set_target_properties(WebP::WebP PROPERTIES
        IMPORTED_LOCATION ${WebP_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${WebP_INCLUDE_DIR})
    # From version 1.3 on, a static libwebp needs this too.
    find_library(WebP_SHARPYUV_LIBRARY NAMES sharpyuv libsharpyuv)
    if(WebP_SHARPYUV_LIBRARY)
        target_link_libraries(WebP::WebP INTERFACE ${WebP_SHARPYUV_LIBRARY})
    endif()
endif()
