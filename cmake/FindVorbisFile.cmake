# Finds libvorbisfile, for which Debian has no CMake package, and makes the target VorbisFile::VorbisFile.
find_path(VorbisFile_INCLUDE_DIR vorbis/vorbisfile.h)
find_library(VorbisFile_LIBRARY vorbisfile)
# A static one needs these too.
find_library(VorbisFile_VORBIS_LIBRARY vorbis)
find_library(VorbisFile_OGG_LIBRARY ogg)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(VorbisFile
    REQUIRED_VARS VorbisFile_LIBRARY VorbisFile_VORBIS_LIBRARY VorbisFile_OGG_LIBRARY VorbisFile_INCLUDE_DIR)

if(VorbisFile_FOUND AND NOT TARGET VorbisFile::VorbisFile)
    add_library(VorbisFile::VorbisFile UNKNOWN IMPORTED GLOBAL)
    set_target_properties(VorbisFile::VorbisFile PROPERTIES
        IMPORTED_LOCATION ${VorbisFile_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${VorbisFile_INCLUDE_DIR}
        INTERFACE_LINK_LIBRARIES "${VorbisFile_VORBIS_LIBRARY};${VorbisFile_OGG_LIBRARY}")
endif()
