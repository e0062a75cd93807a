find_package(JPEG REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(Stb REQUIRED)
find_package(ZLIB REQUIRED)

lacquer_add_library(game core
    ArchiveSource.cpp
    AssetLoading.cpp
    Atmosphere.cpp
    CompileCache.cpp
    DefinitionIndex.cpp
    DiskFile.cpp
    ExplicitCompiler.cpp
    FileSystem.cpp
    FolderSource.cpp
    Game.cpp
    GameInputs.cpp
    Geometry.cpp
    InstalledGames.cpp
    LoadOrder.cpp
    MaterialRegistry.cpp
    SourceBudget.cpp
    SourceFile.cpp
    SourceList.cpp
    UsageIndex.cpp
    WordReader.cpp
    changes/ChangeSet.cpp
    changes/ChangeWriter.cpp
    changes/Package.cpp
    checks/CertainFixes.cpp
    checks/Check.cpp
    checks/CheckList.cpp
    checks/FileChecks.cpp
    checks/ImageConflicts.cpp
    checks/NameChecks.cpp
    checks/SuggestDialect.cpp
    convert/Convert.cpp
    convert/ConvertOutput.cpp
    convert/KeptVideos.cpp
    convert/Seal.cpp
    explain/Explain.cpp
    explain/SortOrder.cpp
    images/Bitmap.cpp
    images/JpegImage.cpp
    images/PlainImages.cpp
    images/PngImage.cpp
    images/RoqDecoder.cpp
    images/TextureLevels.cpp
    images/Video.cpp
    levels/BspFile.cpp
    levels/BspLevel.cpp
    levels/BspSurfaces.cpp
    levels/Entity.cpp
    levels/LevelEntities.cpp
    levels/LevelRay.cpp
    levels/LightGrid.cpp
    levels/MaterialSights.cpp
    levels/PatchGrid.cpp
    levels/PatchStitching.cpp
    models/IqmModel.cpp
    models/Md3Model.cpp
    models/ModelPose.cpp
    models/Player.cpp
    models/Skin.cpp
    override/DefinitionEdits.cpp
    override/NamedOverrides.cpp
    override/Override.cpp
    override/OwnScript.cpp
    override/SavePlan.cpp
    override/ShaderList.cpp
    pack/BaseGame.cpp
    pack/LevelNeeds.cpp
    pack/Pack.cpp
    pack/PackOutput.cpp
    play/BspWriter.cpp
    play/ConsoleLine.cpp
    play/ConsoleProblems.cpp
    play/Engine.cpp
    play/Launch.cpp
    play/PlayPlan.cpp
    play/PlaySystem.cpp
    play/PrivateHome.cpp
    play/RunningGame.cpp
    play/TestRoom.cpp
)
target_link_libraries(lacquer_game PUBLIC Lacquer::material Lacquer::script PRIVATE JPEG::JPEG QuaZip::QuaZip Stb::Stb ZLIB::ZLIB)

# stb_image is compiled into this file, and brings functions that go unused.
set_source_files_properties(images/PngImage.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-unused-function>)
