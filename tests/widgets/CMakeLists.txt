# Each is a program that drives the real window.
lacquer_add_test(BrowserTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(DocumentTest widgets Lacquer::test_window)
lacquer_add_test(FilesTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(FormsTest widgets Lacquer::test_window)
lacquer_add_test(InspectorTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(ManualTest widgets Lacquer::test_window)
lacquer_add_test(OpenerTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(PackDialogTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(SaveTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(ScenePanelTest widgets Lacquer::test_window)
lacquer_add_test(SearchTest widgets Lacquer::widgets Lacquer::test_assets)
lacquer_add_test(SetsTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(TestInGameTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(TextPanelTest widgets Lacquer::test_window)
lacquer_add_test(LevelViewTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(LightViewTest widgets Lacquer::test_window)
target_compile_definitions(LightViewTest PRIVATE LACQUER_RELIT="${PROJECT_SOURCE_DIR}/tests/relit")
lacquer_add_test(ViewportTest widgets Lacquer::test_window Lacquer::test_assets)
lacquer_add_test(WalkTest widgets Lacquer::test_window)
add_dependencies(LevelViewTest lacquer_sample)

lacquer_add_test(ReleasedFilesTest widgets Lacquer::test_window)
target_compile_definitions(ReleasedFilesTest PRIVATE LACQUER_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
add_dependencies(ReleasedFilesTest lacquer_sample)

# Not a test: `./dev bench` builds and runs it.
add_executable(WindowBench EXCLUDE_FROM_ALL WindowBench.cpp)
lacquer_configure_target(WindowBench widgets)
target_link_libraries(WindowBench PRIVATE Lacquer::test_window Qt6::Test)
set_target_properties(WindowBench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(WindowBench lacquer)

# Not a test: tests/engine/overrides runs it, and asks the engine about what it saved.
add_executable(SaveEdits EXCLUDE_FROM_ALL SaveEdits.cpp)
lacquer_configure_target(SaveEdits widgets)
target_link_libraries(SaveEdits PRIVATE Lacquer::test_window Qt6::Test)
set_target_properties(SaveEdits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

# It needs OpenArena, so `./dev parity` builds and runs it.
add_executable(RealGameTest EXCLUDE_FROM_ALL RealGameTest.cpp)
lacquer_configure_target(RealGameTest widgets)
target_link_libraries(RealGameTest PRIVATE Lacquer::test_window Lacquer::test_assets Qt6::Test)
set_target_properties(RealGameTest PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
