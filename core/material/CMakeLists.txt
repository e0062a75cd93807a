lacquer_add_layer(material plain)
target_link_libraries(lacquer_material PRIVATE tomlplusplus::tomlplusplus)
# The description runs once, and optimising it takes far longer than that.
set_source_files_properties(explicit/MaterialKeys.cpp explicit/StageKeys.cpp
    PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
