#include "core/script/checks/MaterialChecks.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

bool usesFactor(Blend blend, std::initializer_list<BlendFactor> factors) {
    return std::ranges::any_of(
        factors, [&](BlendFactor factor) { return blend.source == factor || blend.destination == factor; });
}

bool isCutOut(const Stage& stage) {
    return stage.alphaTest.compare != Compare::Always;
}

bool reachesZero(const Wave& wave) {
    const bool onlyPositive = wave.shape == WaveShape::Sawtooth || wave.shape == WaveShape::InverseSawtooth;
    const float low = wave.base + (onlyPositive ? 0 : -wave.amplitude);
    const float high = wave.base + wave.amplitude;
    if (wave.frequency == 0)
        return wave.base == 0 && wave.amplitude == 0;
    // A sawtooth from zero is the usual way to make a ring grow, and a square wave jumps over zero.
    if (wave.shape == WaveShape::Square)
        return low == 0 || high == 0;
    return onlyPositive ? low * high < 0 : low * high <= 0;
}

class ValueChecker {
public:
    ValueChecker(const Material& material, const std::function<Span(const Key&)>& locate, Wearers wearers)
        : m_material{material}, m_locate{locate}, m_wearers{wearers} {}

    std::vector<Diagnostic> check() {
        for (m_index = 0; m_index < std::ssize(m_material.stages); ++m_index) {
            checkCovering();
            checkDepth();
            checkAlpha();
            checkStretches();
        }
        checkFog();
        return std::move(m_problems);
    }

private:
    const Stage& stage() const { return m_material.stages[static_cast<std::size_t>(m_index)]; }
    std::span<const Stage> earlier() const {
        return std::span{m_material.stages}.first(static_cast<std::size_t>(m_index));
    }
    std::span<const Stage> later() const {
        return std::span{m_material.stages}.subspan(static_cast<std::size_t>(m_index) + 1);
    }

    bool isForBrushes() const { return startsWithIgnoringCase(m_material.name, "textures/"); }
    bool isOnTheWorld() const { return m_wearers.level || isForBrushes(); }

    void report(Severity severity, std::string_view id, Key key, Message message) {
        key.stage = m_index;
        m_problems.push_back({id, severity, m_locate(key), std::move(message), {}, m_material.name});
    }

    void checkCovering() {
        // A detail stage is meant to cover a plainer one, and one at equal depth to fill a cut-out's shape.
        const bool fillsCutOut = stage().depth.compare == Compare::Equal && std::ranges::any_of(earlier(), isCutOut);
        const bool isOnSurface = findKind<Scatter>(stage().features) == nullptr;
        if (m_index > 0 && isOnSurface && stage().blend == noBlend && !isCutOut(stage()) && !stage().detail &&
            !fillsCutOut) {
            // A plain first stage under a whole stack of others is the usual way to choose the look under vertex
            // lighting.
            const bool standsIn =
                m_index == 1 && !later().empty() && std::holds_alternative<FileImage>(earlier().front().image);
            report(
                standsIn ? Severity::Hint : Severity::Warning, "opaque-later-stage", {"blend.source"},
                {LACQUER_TR_NOOP(
                    "This stage neither blends nor cuts out, so it hides the stages before it. Give it a blendFunc.")});
        }
        if (m_index == 0 && stage().detail && stage().blend == noBlend) {
            report(Severity::Warning, "detail-first-stage", {"detail"},
                   {LACQUER_TR_NOOP("The base stage is marked as detail, so without detail textures the material is "
                                    "transparent or gone.")});
        }
    }

    void checkDepth() {
        if (findKind<Scatter>(stage().features) != nullptr)
            return;
        const auto writes = [](const Stage& s) { return s.depth.write; };
        const bool isDecal = findKind<PolygonOffset>(m_material.features) != nullptr;
        if (stage().depth.compare == Compare::Equal && std::ranges::none_of(earlier(), writes) &&
            findKind<Sky>(m_material.features) == nullptr) {
            // On its own it may be an overlay for another material on the same triangles.
            report(m_index > 0 || isDecal ? Severity::Warning : Severity::Hint, "depth-equal-without-write",
                   {"depth.compare"},
                   {LACQUER_TR_NOOP("This stage is drawn only at equal depth, and no stage before it writes depth, so "
                                    "it stays invisible. Add depthWrite to the first stage.")});
        }
        // One keyword that makes whole stages, such as implicitBlend, leaves its author no choice.
        if (hidesGlassBehind(m_material, stage()) && m_locate({.field = "depth.write", .stage = m_index}) !=
                                                         m_locate({.field = "blend.source", .stage = m_index}))
            report(Severity::Warning, "blend-writes-depth", {"depth.write"}, glassIsHidden());
        const bool overHoles = m_index > 0 && isCutOut(m_material.stages.front()) &&
                               m_material.stages.front().depth.write &&
                               std::ranges::all_of(earlier(), [](const Stage& s) {
                                   return isCutOut(s) || !s.depth.write || s.depth.compare == Compare::Equal;
                               });
        // A stage that adds or has an alpha of its own can leave the holes alone by its image.
        if (overHoles && stage().depth.compare != Compare::Equal && !isCutOut(stage()) &&
            usesFactor(stage().blend, {BlendFactor::DestinationColor, BlendFactor::SourceColor})) {
            report(Severity::Warning, "cutout-fills-holes", {"blend.source"},
                   {LACQUER_TR_NOOP(
                       "This stage also tints the holes that the first stage cuts out. Add 'depthFunc equal' to it.")});
        }
    }

    void checkAlpha() {
        if (const std::optional<int> alpha = alphaThatNeverPasses(stage())) {
            report(Severity::Warning, "alpha-never-passes", {"alpha.modifiers", 0},
                   {LACQUER_TR_NOOP("An alpha of %1 never passes this stage's alpha test, so nothing of it is drawn."),
                    *alpha});
        }
        const bool read =
            isCutOut(stage()) ||
            usesFactor(stage().blend, {BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha,
                                       BlendFactor::SourceAlphaSaturate}) ||
            std::ranges::any_of(later(), [](const Stage& s) {
                return usesFactor(s.blend, {BlendFactor::DestinationAlpha, BlendFactor::OneMinusDestinationAlpha});
            });
        // The range of a portal is set through its alpha, whether or not anything reads that.
        const std::vector<AlphaModifier>& modifiers = stage().alpha.modifiers;
        if (!read && !modifiers.empty() && findKind<DistanceAlpha>(modifiers) == nullptr) {
            // It is worth a warning where the author plainly wanted a fade, and nothing else gives one.
            const auto* wave = findKind<WaveFactor>(modifiers);
            const auto* constant = findKind<ConstantAlpha>(modifiers);
            const bool fades = (wave != nullptr && wave->wave.amplitude != 0 &&
                                findKind<WaveFactor>(stage().color.modifiers) == nullptr) ||
                               (constant != nullptr && constant->value < 255);
            report(fades ? Severity::Warning : Severity::Hint, "alphagen-unused", {"alpha.modifiers", 0},
                   {LACQUER_TR_NOOP(
                       "Nothing reads this alpha: the stage has no alpha test, and its blend uses no alpha.")});
        }
    }

    void checkStretches() {
        int position = 0;
        for (const TexCoordModifier& modifier : stage().texCoord.modifiers) {
            if (const auto* stretch = std::get_if<Stretch>(&modifier);
                stretch != nullptr && reachesZero(stretch->wave)) {
                // An effect's material may well be gone before its wave gets there, and a flare's twinkles by it.
                report(isForBrushes() ? Severity::Warning : Severity::Hint, "stretch-through-zero",
                       {"texcoord.modifiers", position},
                       {LACQUER_TR_NOOP("This wave reaches 0, where the image collapses for a moment. Keep the base "
                                        "above the amplitude.")});
            }
            ++position;
        }
    }

    void checkFog() {
        const std::vector<Stage>& stages = m_material.stages;
        // A stage that only darkens hardly shows in fog.
        const auto standsOut = std::ranges::find_if(
            stages, [](const Stage& s) { return s.fogFade == FogFade::None && !multiplies(s.blend); });
        // The author may have asked for just that.
        const bool isAsked = anyStageHas<Unfogged>(m_material);
        if (m_material.fogPass != FogPass::None || standsOut == stages.end() || !isOnTheWorld() || isAsked)
            return;
        m_index = static_cast<int>(standsOut - stages.begin());
        report(Severity::Hint, "unfogged-material", {"blend.source"},
               {LACQUER_TR_NOOP("Fog neither covers this material nor fades this stage, so it stands out in fog. The "
                                "blends 'add' and 'blend' fade.")});
    }

    const Material& m_material;
    const std::function<Span(const Key&)>& m_locate;
    Wearers m_wearers;
    int m_index = 0;
    std::vector<Diagnostic> m_problems;
};

}  // namespace

std::optional<int> alphaThatNeverPasses(const Stage& stage) {
    const auto* constant = findKind<ConstantAlpha>(stage.alpha.modifiers);
    if (constant == nullptr)
        return std::nullopt;
    const float highest = static_cast<float>(constant->value) / 255;
    const auto [compare, reference] = stage.alphaTest;
    const bool never = (compare == Compare::Greater && highest <= reference) ||
                       ((compare == Compare::GreaterEqual || compare == Compare::Equal) && highest < reference);
    return never ? std::optional<int>{constant->value} : std::nullopt;
}

bool hidesGlassBehind(const Material& material, const Stage& stage) {
    const auto coversAll = [](const Stage& s) { return !isCutOut(s) && s.depth.compare != Compare::Equal; };
    const auto isSolid = [&](const Stage& s) {
        constexpr std::array readsBehind{BlendFactor::DestinationColor, BlendFactor::OneMinusDestinationColor};
        return coversAll(s) && s.blend.destination == BlendFactor::Zero &&
               std::ranges::count(readsBehind, s.blend.source) == 0;
    };
    // A portal has to hide the room behind its view, and what sorts after glass finds that drawn already.
    constexpr float glassSort = 9;
    const bool isExempt = findKind<Portal>(material.features) != nullptr ||
                          findKind<Sky>(material.features) != nullptr || material.sort > glassSort;
    return stage.depth.write && coversAll(stage) && !isExempt && std::ranges::none_of(material.stages, isSolid);
}

Message glassIsHidden() {
    return {LACQUER_TR_NOOP("This stage blends and writes depth without an alpha test, so its clear parts hide the "
                            "glass, water and smoke behind them. Give it an alpha test, or let it not write depth.")};
}

std::vector<Diagnostic> checkValues(const Material& material, const std::function<Span(const Key&)>& locate,
                                    Wearers wearers) {
    return ValueChecker{material, locate, wearers}.check();
}

}  // namespace lacquer
