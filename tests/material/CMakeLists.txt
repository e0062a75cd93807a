lacquer_add_test(TextTest core Lacquer::material)

lacquer_add_test(ExplicitFormatTest core Lacquer::material)
target_compile_definitions(ExplicitFormatTest PRIVATE
    LACQUER_PYTHON="${LACQUER_PYTHON}" LACQUER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
