#include "core/script/keywords/Effects.h"

#include <algorithm>

namespace lacquer {
namespace {

template <typename Kind>
Traced<Feature>& featureOfKind(Compilation& c) {
    std::vector<Traced<Feature>>& features = c.draft.otherFeatures;
    const auto found = std::ranges::find_if(
        features, [](const Traced<Feature>& feature) { return std::holds_alternative<Kind>(feature.value); });
    return found != features.end() ? *found : features.emplace_back(Traced<Feature>{Kind{}});
}

}  // namespace

template <typename Kind>
void compileDepthFog(Compilation& c) {
    DepthFog fog{.color = glm::vec3{0}};
    if (!c.readVector(fog.color, "color"))
        return c.escalate(*c.directiveProblem());
    float amount = 0;
    if (!c.readNumbers({{&amount, "thickness"}}, lineIgnored()))
        return;
    if (amount > 1 && !std::is_same_v<Kind, SkyFog>)
        fog.thickness = LinearFog{amount};
    else if (amount == 0 && (std::is_same_v<Kind, WaterFog> || std::is_same_v<Kind, InsideFog>))
        fog.thickness = UnchangedFog{};
    else if (c.drawing().frame.levelFog == LevelFogStyle::PassLikeVolume)
        fog.thickness = RootFog{std::max(0.0F, amount)};
    else
        fog.thickness = ExponentialFog{std::max(0.0F, amount)};
    c.set(featureOfKind<Kind>(c), Kind{fog});
}

template void compileDepthFog<GlobalFog>(Compilation&);
template void compileDepthFog<SkyFog>(Compilation&);
template void compileDepthFog<WaterFog>(Compilation&);
template void compileDepthFog<InsideFog>(Compilation&);

void compileGridScale(Compilation& c, float LightGridScale::* part) {
    float scale = 0;
    if (!c.readNumbers({{&scale, {}}}, lineIgnored()) || !(scale > 0))
        return;
    Traced<Feature>& feature = featureOfKind<LightGridScale>(c);
    std::get<LightGridScale>(feature.value).*part = scale;
    feature.origin = c.origin();
}

void compileSunShader(Compilation& c) {
    const Word name = c.need(lineIgnored());
    if (!name)
        return;
    const bool hasScale = c.traits().scalesSunDisc && isNumber(c.cursor.peek().text);
    c.set(featureOfKind<SunDisc>(c),
          SunDisc{toUtf8(name.text), sunDiscScale * (hasScale ? c.number(c.cursor.argument(), "scale") : 1)});
}

void compileDistanceCull(Compilation& c) {
    DistanceFadeDeform fade;
    if (c.readNumbers({{&fade.start, "start"}, {&fade.end, "end"}, {&fade.least, "least"}}, lineIgnored()))
        c.set(c.draft.distanceFade, fade);
}

void compileStageFog(Compilation& c) {
    if (const Word word = c.need(lineIgnored()))
        c.stage().fogOn = equalsIgnoringCase(word.text, "on") ? c.origin() : Origin{};
}

}  // namespace lacquer
