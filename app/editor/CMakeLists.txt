lacquer_add_library(editor widgets MainWindow.cpp)
target_link_libraries(lacquer_editor PUBLIC Lacquer::widgets)
