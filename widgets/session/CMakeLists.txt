target_sources(lacquer_widgets PRIVATE
    GamePreferences.cpp
    GameSettings.cpp
    Recovery.cpp
    Session.cpp
)
