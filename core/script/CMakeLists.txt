lacquer_add_layer(script plain)
target_link_libraries(lacquer_script PUBLIC Lacquer::material PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
