target_sources(lacquer_widgets PRIVATE EngineDialog.cpp TestInGame.cpp)
