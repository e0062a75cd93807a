target_sources(lacquer_widgets PRIVATE PackDialog.cpp)
