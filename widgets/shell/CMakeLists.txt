target_sources(lacquer_widgets PRIVATE
    Shell.cpp
)
