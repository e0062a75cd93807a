lacquer_add_library(logging core Console.cpp Logging.cpp)
target_link_libraries(lacquer_logging PRIVATE spdlog::spdlog)
