lacquer_add_library(test_window widgets WindowFixture.cpp)
target_link_libraries(lacquer_test_window PUBLIC Lacquer::editor Qt6::Test)
