#include "core/script/writer/ScriptLines.h"

#include "core/material/Overloaded.h"
#include "core/script/keywords/Effects.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// The dialect's keyword that has this effect, or null.
const Keyword* keywordFor(void (*effect)(Compilation&), Dialect dialect) {
    const auto found = std::ranges::find_if(
        allKeywords(), [&](const Keyword& k) { return k.compile == effect && k.dialects.has(dialect); });
    return found != allKeywords().end() ? &*found : nullptr;
}

template <typename Value>
std::string choiceName(std::span<const Choice> choices, Value value, std::optional<Dialect> dialect = {}) {
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) {
        return choice.value == static_cast<int>(value) && (!dialect || choice.dialects.has(*dialect));
    });
    return found != choices.end() ? std::string{found->name} : std::string{};
}

std::span<const Choice> choicesOf(std::string_view keyword) {
    return findKeywordAnywhere(keyword)->arguments.front().choices;
}

/// The keyword with the name that the table gives the value, or nothing if it has none.
template <typename Value>
std::string choiceLine(std::string_view keyword, Value value, std::optional<Dialect> dialect = {}) {
    const std::string name = choiceName(choicesOf(keyword), value, dialect);
    return name.empty() ? name : std::string{keyword} + " " + name;
}

std::string spaced(std::initializer_list<float> numbers) {
    std::string text;
    for (const float number : numbers)
        text.append(" ").append(formatNumber(number));
    return text;
}

std::string spaced(glm::vec3 vector) {
    return " (" + spaced({vector.x, vector.y, vector.z}) + " )";
}

std::string spaced(const Wave& wave) {
    return " " + choiceName(waveShapes(), wave.shape) + spaced({wave.base, wave.amplitude, wave.phase, wave.frequency});
}

std::string spaced(const DepthFog& fog) {
    const float amount = std::visit(Overloaded{[](const LinearFog& linear) { return linear.opaqueDepth; },
                                               [](const ExponentialFog& haze) { return haze.density; },
                                               [](const RootFog& haze) { return haze.density; },
                                               [](const UnchangedFog&) { return 0.0F; }},
                                    fog.thickness);
    return spaced(fog.color) + spaced({amount});
}

/// The shortest decimal that the engine truncates to this byte, in single and in double precision.
float fractionFor(std::uint8_t byte) {
    for (const double steps : {10.0, 100.0}) {
        const double fraction = std::ceil(byte * steps / 255) / steps;
        if (static_cast<int>(255 * fraction) == byte && static_cast<int>(255 * static_cast<float>(fraction)) == byte)
            return static_cast<float>(fraction);
    }
    return static_cast<float>(std::round((byte + 0.5) * 1000 / 255) / 1000);
}

std::string spaced(const std::array<std::uint8_t, 3>& color) {
    return spaced(glm::vec3{fractionFor(color[0]), fractionFor(color[1]), fractionFor(color[2])});
}

std::string boxWord(const std::vector<std::string>& box) {
    constexpr std::size_t faceSuffixLength = 3;
    const std::string_view first = box.empty() ? "" : withoutExtension(box.front());
    return first.size() > faceSuffixLength ? scriptWord(first.substr(0, first.size() - faceSuffixLength)) : "-";
}

std::string skyLine(const Sky& sky, const InnerSkyBox* inner) {
    return "skyParms " + boxWord(sky.box) + spaced({sky.cloudHeight}) + " " +
           (inner != nullptr ? boxWord(inner->box) : "-");
}

std::vector<std::string> scatterLines(const Scatter& scatter) {
    const Scatter usual;
    const auto unlessUsual = [](const char* keyword, bool isUsual, std::initializer_list<float> numbers) {
        return isUsual ? std::string{} : keyword + spaced(numbers);
    };
    const bool isUpright = scatter.shape == ScatterShape::Vertical || scatter.shape == ScatterShape::Flattened;
    return {"surfaceSprites " + choiceName(choicesOf("surfaceSprites"), scatter.shape) +
                spaced({scatter.size.x, scatter.size.y, scatter.spacing, scatter.fadeStart}),
            unlessUsual("ssFadeMax", scatter.fadeEnd == usualSpriteFadeEnd * scatter.fadeStart, {scatter.fadeEnd}),
            unlessUsual("ssFadeScale", scatter.fadeGrowth == 0, {scatter.fadeGrowth}),
            unlessUsual("ssVariance", scatter.variance == usual.variance, {scatter.variance.x, scatter.variance.y}),
            unlessUsual(isUpright ? "ssHangDown" : "ssFaceUp", !scatter.turned, {}),
            unlessUsual("ssWindIdle", scatter.sway == 0, {scatter.sway}),
            unlessUsual("ssVertSkew", scatter.lean == 0, {scatter.lean}),
            unlessUsual("ssFXDuration", scatter.seconds == usual.seconds, {std::round(1e5F * scatter.seconds) / 100}),
            unlessUsual("ssFXGrow", scatter.growth == usual.growth, {scatter.growth.x, scatter.growth.y}),
            unlessUsual("ssFXAlphaRange", scatter.alpha == usual.alpha, {scatter.alpha.x, scatter.alpha.y}),
            unlessUsual("ssFXWeather", !scatter.needsRain, {})};
}

std::string sunLine(const Sun& sun) {
    const float intensity = glm::length(sun.color);
    const glm::vec3 color = intensity > 0 ? sun.color / intensity : glm::vec3{0};
    const glm::vec3& to = sun.direction;
    return "q3map_sun" + spaced({color.r, color.g, color.b, intensity, glm::degrees(std::atan2(to.y, to.x)),
                                 glm::degrees(std::atan2(to.z, std::hypot(to.x, to.y)))});
}

std::string animationLine(const AnimatedImage& animation, Dialect dialect) {
    const bool clamped = animation.sampling.wrap == Wrap::Clamp;
    const auto effect =
        animation.loop
            ? (clamped ? with<compileAnimation, Wrap::Clamp, true> : with<compileAnimation, Wrap::Repeat, true>)
            : (clamped ? with<compileAnimation, Wrap::Clamp, false> : with<compileAnimation, Wrap::Repeat, false>);
    const Keyword* keyword = keywordFor(effect, dialect);
    std::string line = std::string{keyword != nullptr ? keyword->name : "animMap"} + spaced({animation.fps});
    for (const std::string& path : animation.paths)
        line.append(" ").append(scriptWord(path));
    if (keyword != nullptr || !clamped)
        return line;
    // Without a keyword for it, each frame is loaded clamped first, which the engine then keeps.
    std::string preloads;
    for (const std::string& path : animation.paths)
        preloads.append("clampMap ").append(scriptWord(path)).append("\n\t\t");
    return preloads + line;
}

std::vector<std::string> glossLines(const Lit& lit) {
    return {"specularScale" + spaced({lit.reflectance.r, lit.reflectance.g, lit.reflectance.b}),
            "roughness" + spaced({lit.roughness})};
}

bool heightIsInNormalMap(const Stage& stage) {
    const auto* normal = findKind<NormalMap>(stage.features);
    const auto* height = findKind<HeightMap>(stage.features);
    return normal != nullptr && height != nullptr && height->channel == Channel::Alpha && height->file == normal->file;
}

std::vector<std::string> mapLines(const Stage& stage) {
    std::vector<std::string> lines{"stage diffuseMap"};
    if (const auto* normal = findKind<NormalMap>(stage.features)) {
        lines.push_back((heightIsInNormalMap(stage) ? "normalHeightMap " : "normalMap ") +
                        scriptWord(normal->file.path));
        if (normal->scale != NormalMap{}.scale)
            lines.push_back("normalScale" + spaced({normal->scale.x, normal->scale.y, 1}));
    }
    if (const auto* height = findKind<HeightMap>(stage.features); height != nullptr && !heightIsInNormalMap(stage))
        lines.push_back("heightMap " + scriptWord(height->file.path));
    if (const auto* specular = findKind<SpecularMap>(stage.features))
        lines.push_back("specularMap " + scriptWord(specular->file.path));
    return lines;
}

}  // namespace

std::string scriptWord(std::string_view text) {
    const bool plain = std::ranges::none_of(text, [](char c) { return static_cast<signed char>(c) <= ' '; }) &&
                       text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos;
    return plain ? std::string{text} : '"' + std::string{text} + '"';
}

std::string cullLine(Cull cull, Dialect dialect) {
    return choiceLine("cull", cull, dialect);
}

std::string sortLine(float sort, Dialect dialect) {
    const bool mayHaveName = sort == std::round(sort) && std::abs(sort) < 100;
    const std::string named = mayHaveName ? choiceLine("sort", sort, dialect) : "";
    return named.empty() ? "sort" + spaced({sort}) : named;
}

std::string deformLine(const Deform& deform) {
    return (std::holds_alternative<DistanceFadeDeform>(deform) || std::holds_alternative<FoliageFadeDeform>(deform)
                ? "distanceCull"
                : "deformVertexes ") +
           std::visit(Overloaded{
                          [](const WaveDeform& d) { return "wave" + spaced({d.wavelength}) + spaced(d.wave); },
                          [](const NormalDeform& d) { return "normal" + spaced({d.amplitude, d.frequency}); },
                          [](const BulgeDeform& d) { return "bulge" + spaced({d.width, d.height, d.speed}); },
                          [](const MoveDeform& d) {
                              return "move" + spaced({d.direction.x, d.direction.y, d.direction.z}) + spaced(d.wave);
                          },
                          [](const SpriteDeform&) { return std::string{"autoSprite"}; },
                          [](const AxisSpriteDeform&) { return std::string{"autoSprite2"}; },
                          [](const ProjectionShadowDeform&) { return std::string{"projectionShadow"}; },
                          [](const TextDeform& d) { return "text" + std::to_string(d.index); },
                          [](const DistanceFadeDeform& d) { return spaced({d.start, d.end, d.least}); },
                          [](const FoliageFadeDeform& d) { return spaced({d.fade.start, d.fade.end, d.fade.least}); },
                          [](RiseDeform d) {
                              d.wave = d.downward ? negated(d.wave) : d.wave;
                              d.wave.frequency = -(d.wave.frequency + (d.downward ? downwardRiseMark : 0));
                              return "wave" + spaced({d.wavelength}) + spaced(d.wave);
                          },
                      },
                      deform);
}

std::string featureLine(const Feature& feature, const Material& material, Dialect dialect) {
    return std::visit(
        Overloaded{
            [](const PolygonOffset&) { return std::string{"polygonOffset"}; },
            [&](const Sky& sky) { return skyLine(sky, findKind<InnerSkyBox>(material.features)); },
            [](const InnerSkyBox&) { return std::string{}; },
            [](const FogVolume& fog) {
                return "fogParms" + spaced(fog.color) + spaced({fog.opaqueDepth}) +
                       (fog.falloff == FogFalloff::Ramp ? " linear" : "");
            },
            [](const GlobalFog& global) { return "fogVars" + spaced(global.fog); },
            [](const SkyFog& sky) { return "skyFogVars" + spaced(sky.fog); },
            [](const WaterFog& water) { return "waterFogVars" + spaced(water.fog); },
            [](const InsideFog& inside) { return "viewFogVars" + spaced(inside.fog); },
            [](const SunDisc& disc) {
                return "sunShader " + scriptWord(disc.material) +
                       (disc.scale != sunDiscScale ? spaced({disc.scale / sunDiscScale}) : "");
            },
            [](const LightGridScale& scale) {
                return "lightGridMulAmb" + spaced({scale.ambient}) + "\n\tlightGridMulDir" + spaced({scale.directed});
            },
            [](const Sun& sun) { return sunLine(sun); },
            [](const Portal&) { return std::string{}; },
            [](const ClampTime& clamp) { return "clampTime" + spaced({clamp.seconds}); },
            [](const MergeEntities&) { return std::string{"entityMergable"}; },
            [&](const SpriteStyle& style) {
                return keywordFor(compileSpriteGen, dialect) != nullptr
                           ? choiceLine("spriteGen", style.facing) + "\n\tspriteScale" + spaced({style.scale})
                           : "";
            },
        },
        feature);
}

std::string imageLine(const Image& image, Dialect dialect) {
    constexpr std::array builtinNames{"*default", "*dlight", "*fog", "*identityLight"};
    return std::visit(Overloaded{
                          [](const WhiteImage&) { return std::string{"map $whiteimage"}; },
                          [](const LightmapImage&) { return std::string{"map $lightmap"}; },
                          [](const LightmapPage& page) { return "map *lightmap" + std::to_string(page.number); },
                          [&](const BuiltinImage& own) {
                              return std::string{"map "} + builtinNames[static_cast<std::size_t>(own.name)];
                          },
                          [](const FileImage& file) {
                              return (file.sampling.wrap == Wrap::Clamp ? "clampMap " : "map ") + scriptWord(file.path);
                          },
                          [&](const AnimatedImage& animation) { return animationLine(animation, dialect); },
                          [](const VideoImage& video) { return "videoMap " + scriptWord(video.path); },
                      },
                      image);
}

std::string blendLine(Blend blend, bool shorthand) {
    for (const auto& [pair, word] :
         {std::pair{addBlend, "add"}, std::pair{filterBlend, "filter"}, std::pair{alphaBlend, "blend"}}) {
        if (shorthand && pair == blend)
            return std::string{"blendFunc "} + word;
    }
    // A factor that its side does not take is written as the engine would read it.
    const auto factorName = [](std::span<const Choice> choices, BlendFactor factor) {
        const std::string name = choiceName(choices, factor);
        return " " + (name.empty() ? "GL_ONE" : name);
    };
    const std::span<const Choice> sources = choicesOf("blendFunc");
    return "blendFunc" + factorName(sources, blend.source) +
           factorName(sources.back().arguments.front().choices, blend.destination);
}

std::string alphaTestLine(AlphaTest test, Dialect dialect) {
    const auto named = std::ranges::find(alphaFuncTests, test);
    if (test.compare == Compare::Always)
        return {};
    std::string line =
        named != alphaFuncTests.end() ? choiceLine("alphaFunc", named - alphaFuncTests.begin(), dialect) : "";
    if (line.empty() && keywordFor(compileAlphaTest, dialect) != nullptr && test.compare != Compare::Never)
        return choiceLine("alphaTest", test.compare) + spaced({test.reference});
    return line;
}

std::string depthCompareLine(Compare compare, Dialect dialect) {
    const std::string line = choiceLine("depthFunc", compare, dialect);
    return line.empty() && compare == Compare::Always ? "noDepthTest" : line;
}

std::string colorLine(const Color& color) {
    const bool plain = color.modifiers.empty();
    if (color.base == ColorBase::Vertex)
        return choiceLine("rgbGen", plain ? RgbGen::ExactVertex : RgbGen::Vertex);
    if (color.base == ColorBase::OneMinusVertex)
        return choiceLine("rgbGen", RgbGen::OneMinusVertex);
    if (color.base == ColorBase::Lighting)
        return choiceLine("rgbGen", plain ? RgbGen::LightingDiffuse : RgbGen::LightingDiffuseEntity);
    if (plain)
        return choiceLine("rgbGen", RgbGen::Identity);
    return std::visit(
        Overloaded{
            [](const ConstantColor& constant) { return choiceLine("rgbGen", RgbGen::Const) + spaced(constant.value); },
            [](const WaveFactor& factor) { return choiceLine("rgbGen", RgbGen::Wave) + spaced(factor.wave); },
            [](const EntityFactor&) { return choiceLine("rgbGen", RgbGen::Entity); },
            [](const OneMinusEntityFactor&) { return choiceLine("rgbGen", RgbGen::OneMinusEntity); },
            [](const Underbright&) { return choiceLine("rgbGen", RgbGen::IdentityLighting); },
            [](const TintedWave& tinted) {
                return choiceLine("rgbGen", RgbGen::ColorWave) + spaced(tinted.value) + spaced(tinted.wave);
            },
        },
        color.modifiers.front());
}

std::string alphaLine(const Alpha& alpha) {
    if (alpha.base == AlphaBase::Vertex || alpha.base == AlphaBase::OneMinusVertex)
        return choiceLine("alphaGen", alpha.base == AlphaBase::Vertex ? AlphaGen::Vertex : AlphaGen::OneMinusVertex);
    if (alpha.modifiers.empty())
        return choiceLine("alphaGen", AlphaGen::Identity);
    return std::visit(
        Overloaded{
            [](const ConstantAlpha& constant) {
                return choiceLine("alphaGen", AlphaGen::Const) + spaced({fractionFor(constant.value)});
            },
            [](const WaveFactor& factor) { return choiceLine("alphaGen", AlphaGen::Wave) + spaced(factor.wave); },
            [](const EntityFactor&) { return choiceLine("alphaGen", AlphaGen::Entity); },
            [](const OneMinusEntityFactor&) { return choiceLine("alphaGen", AlphaGen::OneMinusEntity); },
            [](const DistanceAlpha& distance) {
                return choiceLine("alphaGen", AlphaGen::Portal) + spaced({distance.range});
            },
            [](const SpecularAlpha&) { return choiceLine("alphaGen", AlphaGen::LightingSpecular); },
            [](const SkyAlpha&) { return choiceLine("alphaGen", AlphaGen::SkyAlpha); },
            [](const OneMinusSkyAlpha&) { return choiceLine("alphaGen", AlphaGen::OneMinusSkyAlpha); },
            [](const NormalFade& fade) {
                return choiceLine("alphaGen", AlphaGen::NormalZFade) + spaced({fade.alpha, fade.low, fade.high});
            },
        },
        alpha.modifiers.front());
}

std::string texCoordLine(const TexCoord& texCoord, Dialect dialect) {
    switch (texCoord.base) {
    case TexCoordBase::Texture:
        return choiceLine("tcGen", TcGen::Texture);
    case TexCoordBase::Lightmap:
        return choiceLine("tcGen", TcGen::Lightmap);
    case TexCoordBase::Position:
        return choiceLine("tcGen", TcGen::Vector) + spaced(glm::vec3{texCoord.matrix[0]}) +
               spaced(glm::vec3{texCoord.matrix[1]});
    case TexCoordBase::Reflect:
        return choiceLine("tcGen", texCoord.matrix == ravenProjection ? TcGen::RavenReflection : TcGen::Environment,
                          dialect);
    case TexCoordBase::WorldReflect:
        return choiceLine("tcGen", TcGen::WorldReflection, dialect);
    case TexCoordBase::RiseReflect:
        return choiceLine("tcGen", TcGen::FireRise, dialect);
    case TexCoordBase::Cel:
        return choiceLine("tcGen", TcGen::Cel, dialect);
    case TexCoordBase::Normal:
        break;
    }
    return {};
}

std::string texCoordModifierLine(const TexCoordModifier& modifier) {
    const auto cells = [](int columns, int rows) { return " " + std::to_string(columns) + " " + std::to_string(rows); };
    return "tcMod " +
           std::visit(
               Overloaded{
                   [](const Scroll& m) { return "scroll" + spaced({m.speed.x, m.speed.y}); },
                   [](const Scale& m) { return "scale" + spaced({m.factor.x, m.factor.y}); },
                   [](const Rotate& m) { return "rotate" + spaced({m.degreesPerSecond}); },
                   [](const Transform& m) {
                       const auto& [s, t] = m.matrix;
                       return "transform" + spaced({s.x, t.x, s.y, t.y, s.z, t.z});
                   },
                   [](const Stretch& m) { return "stretch" + spaced(m.wave); },
                   [](const Turbulence& m) { return "turb" + spaced({0, m.amplitude, m.phase, m.frequency}); },
                   [](const EntityScroll&) { return std::string{"entityTranslate"}; },
                   [&](const Atlas& m) { return "atlas" + spaced({0, m.firstCell, m.fps}) + cells(m.columns, m.rows); },
                   [&](const EntityAtlas& m) { return "atlas 1 0 0" + cells(m.columns, m.rows); },
               },
               modifier);
}

std::vector<std::string> stageFeatureLines(const Stage& stage, Dialect dialect) {
    std::vector<std::string> lines;
    const auto* lit = findKind<Lit>(stage.features);
    const PixelLighting style = traitsOf(dialect).pixelLighting;
    if (lit != nullptr && style == PixelLighting::MapLines)
        lines = mapLines(stage);
    else if (lit != nullptr && style == PixelLighting::MapStages && findKind<SpecularMap>(stage.features) == nullptr)
        lines = glossLines(*lit);
    if (const auto* fade = findKind<DepthFade>(stage.features);
        fade != nullptr && keywordFor(compileStageDepthFade, dialect) != nullptr)
        lines.push_back("depthFade" + spaced({fade->distance}));
    if (findKind<NormalizeColor>(stage.features) != nullptr)
        lines.emplace_back("rgbMod normToAlpha");
    if (findKind<Glow>(stage.features) != nullptr)
        lines.emplace_back("glow");
    if (findKind<TakesLights>(stage.features) != nullptr)
        lines.emplace_back("dlight");
    if (const auto* scatter = findKind<Scatter>(stage.features))
        std::ranges::move(scatterLines(*scatter), std::back_inserter(lines));
    return lines;
}

std::vector<std::vector<std::string>> lightingStages(const Stage& stage, Dialect dialect) {
    const auto* lit = findKind<Lit>(stage.features);
    if (lit == nullptr || traitsOf(dialect).pixelLighting != PixelLighting::MapStages)
        return {};
    std::vector<std::vector<std::string>> stages;
    if (const auto* normal = findKind<NormalMap>(stage.features)) {
        const bool parallax = heightIsInNormalMap(stage);
        stages.push_back({parallax ? "stage normalParallaxMap" : "stage normalMap", imageLine(normal->file, dialect),
                          "normalScale" + spaced({normal->scale.x, normal->scale.y}),
                          parallax ? "parallaxDepth" + spaced({findKind<HeightMap>(stage.features)->depth}) : ""});
    }
    if (const auto* specular = findKind<SpecularMap>(stage.features)) {
        stages.push_back({"stage specularMap", imageLine(specular->file, dialect)});
        std::ranges::move(glossLines(*lit), std::back_inserter(stages.back()));
    }
    return stages;
}

std::string depthFadeLine(const Material& material, Dialect dialect) {
    const auto* fade = material.stages.empty() ? nullptr : findKind<DepthFade>(material.stages.front().features);
    return fade != nullptr && keywordFor(compileStageDepthFade, dialect) == nullptr
               ? "q3map_cnq3_depthFade" + spaced({fade->distance, fade->bias})
               : "";
}

}  // namespace lacquer
