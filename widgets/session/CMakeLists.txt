target_sources(lacquer_widgets PRIVATE
    GamePreferences.cpp
    Recovery.cpp
    Session.cpp
)
