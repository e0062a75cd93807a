lacquer_add_library(material plain
    Message.cpp
    Text.cpp
    TextEdit.cpp
    Wave.cpp
)
