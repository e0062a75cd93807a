include(GNUInstallDirs)

include(Library.cmake)
if(LACQUER_BUILD_PROGRAMS)
    include(Programs.cmake)
endif()
if(LACQUER_BUILD_PROGRAMS AND PROJECT_IS_TOP_LEVEL)
    include(Packages.cmake)
endif()
