lacquer_add_test(TextTest core Lacquer::material)

# A system's own Python is the one that has its jsonschema package.
find_program(LACQUER_PYTHON NAMES python3 python HINTS /usr/bin)
lacquer_add_test(ExplicitFormatTest core Lacquer::material)
target_compile_definitions(ExplicitFormatTest PRIVATE
    LACQUER_PYTHON="${LACQUER_PYTHON}" LACQUER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
