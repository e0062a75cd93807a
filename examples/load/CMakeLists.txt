cmake_minimum_required(VERSION 3.25)
project(LoadMaterials LANGUAGES CXX)

set(LACQUER_GIT_URL "" CACHE STRING "Fetch Lacquer from here, instead of using an installed one")
set(LACQUER_GIT_TAG main CACHE STRING "The commit to fetch")

if(LACQUER_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Lacquer GIT_REPOSITORY ${LACQUER_GIT_URL} GIT_TAG ${LACQUER_GIT_TAG})
    FetchContent_MakeAvailable(Lacquer)
else()
    find_package(Lacquer 0.1 REQUIRED)
endif()

add_executable(load-materials main.cpp)
target_link_libraries(load-materials PRIVATE Lacquer::material Lacquer::script)
