lacquer_add_test(TextTest core Lacquer::material)
