lacquer_add_test(TextServicesTest core Lacquer::editing Lacquer::test_assets)
