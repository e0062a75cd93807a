find_package(ZLIB REQUIRED)

file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/recipes/*.shader)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipes})
foreach(recipe IN LISTS recipes)
    cmake_path(GET recipe STEM name)
    file(READ ${recipe} text)
    string(APPEND recipe_rows "{\"${name}\", R\"recipe(${text})recipe\"},\n")
endforeach()
configure_file(sets/RecipeTemplates.h.in RecipeTemplates.h @ONLY)

lacquer_add_layer(jobs plain)
target_include_directories(lacquer_jobs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lacquer_jobs PUBLIC Lacquer::game PRIVATE ZLIB::ZLIB)
