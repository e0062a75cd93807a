#pragma once

#include "core/material/Diagnostic.h"
#include "core/material/Material.h"
#include "core/script/compiler/Rule.h"

#include <optional>

namespace lacquer {

/// What the game does with a definition.
enum class Verdict : std::uint8_t {
    Accepted,
    /// No stage, sky or fog. Normal for the map compiler's materials; where one is drawn, it is the default material.
    NothingToDraw,
    /// The text is sound, but an image does not exist, so the game draws the default material.
    MissingImage,
    /// The game rejects the text and draws the default material.
    Rejected,
    /// The game skips the whole file, so this definition does not exist for it.
    FileSkipped,
    /// The level stops loading.
    StopsLoading,
    /// The game ends when the material comes into view.
    StopsDrawing,
};

/// Whether the game takes the text as it is written, whatever files it lacks.
constexpr bool acceptsText(Verdict verdict) {
    return verdict == Verdict::Accepted || verdict == Verdict::NothingToDraw || verdict == Verdict::MissingImage;
}

/// A path of the explicit format in compact form: `[stage.N.][merged.N.]field[.index][.leaf]`.
struct Key {
    std::string_view field;
    int index = -1;
    std::string_view leaf;
    int stage = -1;
    int merged = -1;

    std::string path() const;
    bool operator==(const Key&) const = default;
};

/// Why a value, or every value below a key, is what it is.
struct Reason {
    Key key;
    Rule rule = Rule::Written;
    /// The directive that says so or that set the rule off. For a default, the stage's brace or the material's name.
    Span span;
};

/// A rule that fired on a piece of text without being the reason for one value.
struct Note {
    Rule rule = Rule::Written;
    Span span;
    /// The text that set it off, such as the later line that overrides this one.
    Span cause;
    /// Whether the text at `span` is left without any effect.
    bool ineffective = false;
};

/// One request for an image file. The engine keeps images by their spelling, and the first request fixes the sampling.
struct ImageLoad {
    std::string spelling;
    /// Empty if no file answers to it.
    std::string path;
    Sampling sampling;
    Span span;
    /// The stage of the game's material whose image, or first frame, this is; -1 for any other.
    int stage = -1;
    int merged = -1;
};

/// Which of the definition's stages a stage of the material comes from.
struct StageSource {
    int written = 0;
    /// The stage that was merged into it, or -1.
    int merged = -1;
};

/// A definition with more faults than this is not a material, and listing them all helps nobody.
inline constexpr std::size_t mostProblemsOfAMaterial = 200;

/// The compiler's result, in both readings: the author's and the game's.
struct CompiledMaterial {
    Verdict verdict = Verdict::Accepted;
    /// What the game draws if it accepts the definition. Otherwise what the author meant, as far as that is clear.
    /// Reasons, notes and stage sources describe this.
    Material material;
    /// What the game had read when it gave up. Skins and fog volumes use it.
    std::optional<Material> partial;
    std::vector<Reason> reasons;
    std::vector<Note> notes;
    std::vector<StageSource> stageSources;
    /// Every request that the game makes, in order, also those of dropped stages and before a rejection.
    std::vector<ImageLoad> imageLoads;
    std::vector<Diagnostic> diagnostics;
    /// Without one, the game compiles the material anew for each lightmapped surface.
    bool hasLightmapStage = false;
    /// Whether another usage gives other stages, beyond `$lightmap` turning white. Never so in Quake 3.
    bool dependsOnUsage = false;

    /// The reason recorded for the longest prefix of the path. Null for what is simply absent, such as an empty list.
    const Reason* reasonFor(std::string_view path) const;
    /// As it is spelled.
    std::optional<std::string> firstMissingImage() const;
};

}  // namespace lacquer
