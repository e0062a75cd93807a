add_library(lacquer_game INTERFACE)
