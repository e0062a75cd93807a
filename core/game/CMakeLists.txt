find_package(JPEG REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(Stb REQUIRED)

lacquer_add_library(game core
    ArchiveSource.cpp
    AssetLoading.cpp
    BaseGame.cpp
    Bitmap.cpp
    BspFile.cpp
    BspLevel.cpp
    BspSurfaces.cpp
    CertainFixes.cpp
    Check.cpp
    CheckList.cpp
    CompileCache.cpp
    Convert.cpp
    ConvertOutput.cpp
    DefinitionIndex.cpp
    DiskFile.cpp
    Entity.cpp
    Explain.cpp
    ExplicitCompiler.cpp
    FileChecks.cpp
    FileSystem.cpp
    FolderSource.cpp
    Game.cpp
    GameInputs.cpp
    Geometry.cpp
    ImageConflicts.cpp
    InstalledGames.cpp
    IqmModel.cpp
    JpegImage.cpp
    LevelEntities.cpp
    LevelNeeds.cpp
    LevelRay.cpp
    LightGrid.cpp
    MaterialRegistry.cpp
    MaterialSights.cpp
    Md3Model.cpp
    ModelPose.cpp
    NameChecks.cpp
    Pack.cpp
    PackWriter.cpp
    PatchGrid.cpp
    PatchStitching.cpp
    PlainImages.cpp
    Player.cpp
    PngImage.cpp
    RoqDecoder.cpp
    Skin.cpp
    SortOrder.cpp
    SourceBudget.cpp
    SourceFile.cpp
    SourceList.cpp
    SuggestDialect.cpp
    TextureLevels.cpp
    UsageIndex.cpp
    Video.cpp
    WordReader.cpp
)
target_link_libraries(lacquer_game PUBLIC Lacquer::material Lacquer::script PRIVATE JPEG::JPEG QuaZip::QuaZip Stb::Stb)

# stb_image is compiled into this file, and brings functions that go unused.
set_source_files_properties(PngImage.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-function>)
