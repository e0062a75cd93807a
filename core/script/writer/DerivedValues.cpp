#include "core/script/writer/DerivedValues.h"

#include "core/script/keywords/Effects.h"
#include "core/script/writer/ScriptLines.h"
#include "core/script/writer/ScriptWriter.h"

#include <functional>
#include <utility>

// This file knows which values are derived, and never how: for that it writes a script and asks the compiler.

namespace lacquer {
namespace {

/// Names a derived value, by copying just that.
template <typename Owner>
using CopyValue = void (*)(Owner& to, const Owner& from);

template <typename Owner>
bool differsIn(CopyValue<Owner> copy, const Owner& a, const Owner& b) {
    Owner mixed = a;
    copy(mixed, b);
    return mixed != a;
}

template <auto member, typename Owner>
void copyMember(Owner& to, const Owner& from) {
    to.*member = from.*member;
}

/// Adds or removes the feature, too.
template <typename Kind, typename Owner>
void copyFeature(Owner& to, const Owner& from) {
    const Kind* wanted = findKind<Kind>(from.features);
    if (wanted == nullptr)
        std::erase_if(to.features, [](const auto& feature) { return std::holds_alternative<Kind>(feature); });
    else if (Kind* present = findKind<Kind>(to.features))
        *present = *wanted;
    else
        to.features.emplace_back(*wanted);
}

void copyDepthWrite(Stage& to, const Stage& from) {
    to.depth.write = from.depth.write;
}

void copyTexCoordBase(Stage& to, const Stage& from) {
    to.texCoord.base = from.texCoord.base;
}

void copyProjection(Stage& to, const Stage& from) {
    if (to.texCoord.base == from.texCoord.base)
        to.texCoord.matrix = from.texCoord.matrix;
}

void copyAlphaBase(Stage& to, const Stage& from) {
    to.alpha.base = from.alpha.base;
}

template <bool Sampling::* flag>
void copySamplingFlag(Stage& to, const Stage& from) {
    const auto copy = [](Image& image, const Image& source) {
        if (samplingIn(image) != nullptr && samplingIn(source) != nullptr)
            samplingIn(image)->*flag = samplingIn(source)->*flag;
    };
    copy(to.image, from.image);
    if (!to.merged.empty() && !from.merged.empty())
        copy(to.merged.front().image, from.merged.front().image);
}

/// A fade that the compiler refuses stays, since its numbers are the author's.
void copyDepthFade(Stage& to, const Stage& from) {
    if (findKind<DepthFade>(from.features) != nullptr)
        copyFeature<DepthFade>(to, from);
}

void copyFadeGoal(Stage& to, const Stage& from) {
    auto* fade = findKind<DepthFade>(to.features);
    if (const auto* wanted = findKind<DepthFade>(from.features); fade != nullptr && wanted != nullptr)
        fade->goal = wanted->goal;
}

/// Without its names, which bear on no derived value and may be anything that a user has typed.
Material anonymous(Material material) {
    material.name = "m";
    int count = 0;
    forEachStageImage(material, [&](Image& image) {
        if (auto* file = std::get_if<FileImage>(&image))
            file->path = std::to_string(++count);
        else if (auto* animation = std::get_if<AnimatedImage>(&image))
            animation->paths = {std::to_string(++count), std::to_string(++count)};
        else if (auto* video = std::get_if<VideoImage>(&image))
            video->path = "v";
    });
    return material;
}

class Follower {
public:
    explicit Follower(Dialect dialect) : m_dialect{dialect} {}

    /// The values that depend on nothing outside their stage.
    void followInStage(const Stage& before, Stage& after) const {
        followUnderbright(before.color, after.color);
        followAlphaReference(before.alphaTest, after.alphaTest);
        const Stage edited = after;
        const auto follow = [&](CopyValue<Stage> copy, Unsaid unsaid) {
            if (!differsIn(copy, before, edited) && !differsIn(copy, before, compiled(before, unsaid)))
                copy(after, compiled(after, unsaid));
        };
        follow(copyDepthWrite, Unsaid::DepthWrite);
        follow(copyDepthWrite, Unsaid::Nothing);
        follow(copyAlphaBase, Unsaid::Nothing);
        if (!hasMatrix(after.texCoord.base))
            follow(copyTexCoordBase, Unsaid::TexCoordBase);
        if (before.texCoord.base != edited.texCoord.base)
            copyProjection(after, compiled(after, Unsaid::Nothing));

        for (std::size_t i = 0; before.merged.size() == after.merged.size() && i < after.merged.size(); ++i) {
            Stage texture{.image = after.merged[i].image, .texCoord = after.merged[i].texCoord};
            followInStage({.image = before.merged[i].image, .texCoord = before.merged[i].texCoord}, texture);
            after.merged[i].texCoord = texture.texCoord;
        }
    }

    /// The material's own values, each after those that it depends on.
    void followInMaterial(const Material& before, Material& after) const {
        const Material edited = after;
        const auto follow = [&](CopyValue<Material> copy, Unsaid unsaid) {
            if (!differsIn(copy, before, edited) && !differsIn(copy, before, compiled(before, unsaid)))
                copy(after, compiled(after, unsaid));
        };
        // A portal and the lowest sort are one thing to the engine, so here either can lead.
        if (isPortal(before) != isPortal(edited))
            after.sort = compiled(after, Unsaid::Sort).sort;
        for (const Unsaid unsaid : {Unsaid::Sort, Unsaid::Nothing})
            follow(copyMember<&Material::sort>, unsaid);
        followPortalRange(before, after);
        follow(copyFeature<Portal>, Unsaid::Nothing);
        for (const Unsaid unsaid : {Unsaid::LightAndFog, Unsaid::Nothing}) {
            follow(copyMember<&Material::dynamicLights>, unsaid);
            follow(copyMember<&Material::fogPass>, unsaid);
            if (before.tools != edited.tools)
                follow(copyFeature<Sun>, unsaid);
        }
    }

    /// The values of stages that depend on the other stages. `editedStage` is -1 for none.
    void followAcrossStages(const Material& before, Material& after, int editedStage) const {
        const std::vector<Stage> compiledBefore = compiled(before, Unsaid::Nothing).stages;
        const std::vector<Stage> edited = after.stages;
        const std::array<CopyValue<Stage>, 5> values{copyMember<&Stage::fogFade>, copySamplingFlag<&Sampling::mipmaps>,
                                                     copySamplingFlag<&Sampling::picmip>, copyFadeGoal, copyDepthFade};
        for (const CopyValue<Stage> copy : values) {
            const auto agree = [&](const Stage& a, const Stage& b) { return !differsIn(copy, a, b); };
            if (!std::ranges::equal(before.stages, compiledBefore, agree))
                continue;
            const std::vector<Stage> wanted = compiled(after, Unsaid::Nothing).stages;
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                if (std::cmp_not_equal(i, editedStage) ||
                    (agree(before.stages[i], edited[i]) && agree(edited[i], before.stages[i])))
                    copy(after.stages[i], wanted[i]);
            }
        }
    }

private:
    static bool isPortal(const Material& material) { return findKind<Portal>(material.features) != nullptr; }

    /// With as many stages as it was given. Where the compiler has no answer, the material itself.
    Material compiled(const Material& material, Unsaid unsaid) const {
        Material asked = anonymous(material);
        std::optional<Material> answer = recompile(asked, m_dialect, unsaid);
        if (answer && answer->stages.size() != asked.stages.size() && !asked.stages.empty()) {
            // The engine merges the first two stages or not as it sees fit, but never with different colours.
            for (Stage& stage : asked.stages) {
                stage.merged.clear();
                stage.color = &stage == asked.stages.data() ? Color{ColorBase::Vertex} : Color{};
            }
            answer = recompile(asked, m_dialect, unsaid);
        }
        return answer && answer->stages.size() == asked.stages.size() ? *answer : material;
    }

    Stage compiled(Stage stage, Unsaid unsaid) const {
        stage.merged.clear();
        return compiled(Material{.stages = {std::move(stage)}}, unsaid).stages.front();
    }

    /// Each `rgbGen` either always ends in the dimming for overbright, or never has it.
    void followUnderbright(const Color& before, Color& after) const {
        const auto undimmed = [](Color color) {
            std::erase(color.modifiers, ColorModifier{Underbright{}});
            return color;
        };
        const auto canBeSaid = [&](const Color& color) {
            return compiled(Stage{.color = color}, Unsaid::Nothing).color == color;
        };
        const Color bright = undimmed(after);
        if (bright == undimmed(before) || !canBeSaid(before) || canBeSaid(after))
            return;
        Color dim = bright;
        dim.modifiers.emplace_back(Underbright{});
        if (canBeSaid(dim))
            after = dim;
        else if (canBeSaid(bright))
            after = bright;
    }

    /// Each `alphaFunc` has a reference of its own.
    void followAlphaReference(AlphaTest before, AlphaTest& after) const {
        const auto canBeSaid = [&](AlphaTest test) {
            return test.compare == Compare::Always || !alphaTestLine(test, m_dialect).empty();
        };
        const auto named = std::ranges::find(alphaFuncTests, after.compare, &AlphaTest::compare);
        if (after.reference == before.reference && canBeSaid(before) && !canBeSaid(after) &&
            named != alphaFuncTests.end())
            after = *named;
    }

    static std::vector<std::reference_wrapper<float>> portalRangesOf(Material& material) {
        std::vector<std::reference_wrapper<float>> ranges;
        if (auto* portal = findKind<Portal>(material.features))
            ranges.emplace_back(portal->range);
        for (Stage& stage : material.stages) {
            if (auto* fade = findKind<DistanceAlpha>(stage.alpha.modifiers))
                ranges.emplace_back(fade->range);
        }
        return ranges;
    }

    /// A script has one range for its portal and all its stages. A changed one leads; a new one joins the others.
    static void followPortalRange(Material before, Material& after) {
        const auto old = portalRangesOf(before);
        const auto ranges = portalRangesOf(after);
        const auto isNew = [&](float range) { return range != old.front().get(); };
        if (old.empty() || std::ranges::any_of(old, isNew))
            return;
        const auto changed = std::ranges::find_if(ranges, isNew);
        const bool leads = changed != ranges.end() && (ranges.size() == old.size() || old.front().get() == 0);
        const float shared = leads ? changed->get() : old.front().get();
        for (float& range : ranges)
            range = shared;
    }

    Dialect m_dialect;
};

}  // namespace

Material withDerivedValues(const Material& before, Material after, int editedStage, Dialect dialect) {
    const Follower follower{dialect};
    if (const auto index = static_cast<std::size_t>(editedStage); editedStage >= 0)
        follower.followInStage(before.stages[index], after.stages[index]);
    follower.followInMaterial(before, after);
    follower.followAcrossStages(before, after, editedStage);
    return after;
}

}  // namespace lacquer
