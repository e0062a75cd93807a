lacquer_add_library(editing core
    Completion.cpp
    ExplicitForm.cpp
    ExplicitRows.cpp
    Form.cpp
    Highlight.cpp
    Hover.cpp
    LineDiff.cpp
    LineFields.cpp
    Navigation.cpp
    NumberDrag.cpp
    Pieces.cpp
    ScriptBlend.cpp
    ScriptCompletion.cpp
    ScriptForm.cpp
    ScriptLayout.cpp
    ScriptWords.cpp
    Search.cpp
    StageConversion.cpp
    StageEdits.cpp
    StageRecipes.cpp
    StageSummary.cpp
    TomlCompletion.cpp
    TomlEdits.cpp
    TomlPlace.cpp
    Typing.cpp
)
target_link_libraries(lacquer_editing PUBLIC Lacquer::game)
