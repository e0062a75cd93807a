lacquer_add_test(TextServicesTest core Lacquer::editing Lacquer::test_assets)
lacquer_add_test(StructureTest core Lacquer::editing Lacquer::test_assets)
