lacquer_add_library(material plain
    ExplicitReader.cpp
    ExplicitSchema.cpp
    ExplicitWriter.cpp
    FormatBinding.cpp
    FormatKey.cpp
    FormatNode.cpp
    KeyReader.cpp
    MaterialKeys.cpp
    Message.cpp
    PublicExplicit.cpp
    Spelling.cpp
    StageFeatureKeys.cpp
    StageKeys.cpp
    Text.cpp
    TextEdit.cpp
    TomlPiece.cpp
    TomlTokens.cpp
    Wave.cpp
)
target_link_libraries(lacquer_material PRIVATE tomlplusplus::tomlplusplus)
# The description runs once, and optimising it takes far longer than that.
set_source_files_properties(MaterialKeys.cpp StageKeys.cpp
    PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
