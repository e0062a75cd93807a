find_package(QuaZip-Qt6 REQUIRED)

lacquer_add_library(game core
    ArchiveSource.cpp
    DiskFile.cpp
    FileSystem.cpp
    FolderSource.cpp
)
target_link_libraries(lacquer_game PUBLIC Lacquer::material Lacquer::script PRIVATE QuaZip::QuaZip)
