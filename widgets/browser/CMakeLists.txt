target_sources(lacquer_widgets PRIVATE
    BrowserPanel.cpp
    MaterialCatalog.cpp
    MaterialCommands.cpp
    MaterialListModel.cpp
    MaterialThumbnails.cpp
    NewMaterialDialog.cpp
    Recipes.cpp
    ThumbnailPainter.cpp
)
