#pragma once

#include "core/game/Game.h"

namespace lacquer {

/// What a list shows of one stage.
struct StageSummary {
    enum class Picture { None, File, Lightmap, White, Video, Builtin };

    Picture picture = Picture::None;
    /// The image's name; for an animation, its first frame's.
    std::string image;
    int frames = 1;
    Blend blend;
    /// What else sets it apart, in the file's own words: "wave", "scroll", "GE128".
    std::vector<std::string> traits;
    /// False for a stage that the game leaves out.
    bool drawn = true;
    /// The worst of the problems in its text.
    std::optional<Diagnostic> problem;
};

/// One for each stage as written or, without a definition, for each that the game makes up.
std::vector<StageSummary> summarizeStages(const std::optional<DefinitionRef>& definition,
                                          const CompiledMaterial& compiled);

/// A blend that has a name.
struct BlendPreset {
    Blend blend;
    /// Both translatable.
    const char* title = "";
    const char* help = "";
};

std::span<const BlendPreset> blendPresets();

/// Null for a blend that has no name.
const BlendPreset* findBlendPreset(Blend blend);

}  // namespace lacquer
