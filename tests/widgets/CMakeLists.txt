# Each is a program that drives the real window.
lacquer_add_test(BrowserTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(DocumentTest widgets Lacquer::test_window)
lacquer_add_test(FilesTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(FormsTest widgets Lacquer::test_window)
lacquer_add_test(InspectorTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(PackDialogTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(TextPanelTest widgets Lacquer::test_window)
