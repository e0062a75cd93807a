lacquer_add_layer(material plain)
target_link_libraries(lacquer_material PRIVATE tomlplusplus::tomlplusplus $<BUILD_INTERFACE:FastFloat::fast_float>)
# Only headers, and their package names its target differently from one version to the next.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(lacquer_material SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
# The description runs once, and optimising it takes far longer than that.
set_source_files_properties(explicit/MaterialKeys.cpp explicit/StageKeys.cpp
    PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
