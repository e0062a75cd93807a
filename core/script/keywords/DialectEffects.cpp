#include "core/script/keywords/Effects.h"

#include <cmath>

namespace lacquer {
namespace {

/// Conditions are decided once, with every setting that Lacquer does not model at its default.
bool conditionHolds(Compilation& c, std::string_view word) {
    constexpr float shaderLod = 0.5F;
    if (word.starts_with('!'))
        return !conditionHolds(c, word.substr(word.find_first_not_of('!') == 1 ? 1 : word.size()));
    if (equalsIgnoringCase(word, "no_mtex"))
        return false;
    const bool negated = startsWithIgnoringCase(word, "no");
    word.remove_prefix(negated ? 2 : 0);
    const auto is = [&](std::string_view name) { return equalsIgnoringCase(word, name); };
    const PlayerSettings& settings = c.options().settings;
    bool holds = word == "1" || is("mtex");
    if (is("shaderlod")) {
        const Word level = c.need({});
        holds = !level || shaderLod > c.number(level);
    } else if (is("vertexlight") || is("r_vertexLight")) {
        holds = settings.vertexLighting;
    } else if (is("detail") || is("r_detailTextures")) {
        holds = settings.detailStages;
    } else if (is("r_picmip")) {
        holds = settings.picmip != 0;
    }
    return holds != negated;
}

}  // namespace

void compileImplicit(Compilation& c, ImplicitStages variant) {
    Word name = c.cursor.argument();
    if (!name || name.text == "-")
        name = {c.draft.name, c.span()};
    c.draft.implicitImage = loadFrame(c, name, Wrap::Repeat);
    c.set(c.draft.implicitStages, variant);
}

void compileIf(Compilation& c) {
    constexpr std::size_t deepest = 9;
    const Word word = c.need({LACQUER_TR_NOOP("The condition counts as false.")});
    const bool holds = word && conditionHolds(c, word.text);
    if (c.conditions.size() == deepest)
        c.reject("unbalanced-conditional", c.span(),
                 {LACQUER_TR_NOOP("Conditions can be nested only %1 deep."), deepest});
    c.conditions.push_back({c.span(), holds});
}

void compileElse(Compilation& c) {
    if (c.conditions.empty() || c.conditions.back().inElse)
        return c.reject("unbalanced-conditional", c.span(),
                        {LACQUER_TR_NOOP("This '%1' belongs to no 'if'."), c.word().text});
    c.conditions.back() = {c.conditions.back().span, !c.conditions.back().holds, true};
}

void compileEndIf(Compilation& c) {
    if (c.conditions.empty())
        return c.reject("unbalanced-conditional", c.span(),
                        {LACQUER_TR_NOOP("This '%1' belongs to no 'if'."), c.word().text});
    c.conditions.pop_back();
}

void compileNextBundle(Compilation& c) {
    DraftStage& stage = c.stage();
    if (stage.second)
        return c.reject("too-many-bundles", c.span(), {LACQUER_TR_NOOP("A stage can have only one 'nextBundle'.")});
    stage.second.emplace();
    stage.combine.origin = c.origin();
}

void compileAlphaTest(Compilation& c) {
    const Word word = c.require();
    const Choice* choice = c.choose(word, {});
    const Word reference = choice != nullptr ? c.require() : Word{};
    const double value = c.readDouble(reference, "reference");
    if (!reference || !(value >= 0 && value <= 1))
        return c.reject("unknown-value", c.span(), {LACQUER_TR_NOOP("A constant lies between 0 and 1.")});
    // The nudge keeps 0.29 from becoming 0.28 when it is cut to hundredths.
    c.set(c.stage().alphaTest,
          {static_cast<Compare>(choice->value), static_cast<float>(std::floor(value * 100 + 1e-6) / 100)});
}

void compileDepthTest(Compilation& c) {
    if (!c.keyword().arguments.empty() && c.choose(c.require(), lineIgnored()) == nullptr)
        return;
    c.set(c.stage().depthCompare, Compare::Always);
}

void compileLightmapImage(Compilation& c) {
    compileMap(c);
    DraftTexture& texture = c.stage().current();
    texture.lightmap = c.origin();
    if (auto* file = texture.frames.empty() ? nullptr : std::get_if<FileImage>(&texture.frames.front().image))
        file->sampling = {Wrap::Clamp, false, false};
}

void compileRgbMod(Compilation& c) {
    const Choice* choice = c.choose(c.need({}), lineIgnored());
    if (choice == nullptr)
        return;
    if (!choice->previewed)
        c.cursor.skipLine();
    else if (static_cast<RgbMod>(choice->value) == RgbMod::Normalize)
        c.claim(c.stage().normalizeColor);
    else if (static_cast<RgbMod>(choice->value) == RgbMod::Opaque)
        c.stage().alphaGen = {AlphaGen::Identity, c.origin()};
}

void compileChannel(Compilation& c) {
    const Word value = c.need(lineIgnored());
    if (!value)
        return;
    if (const Word more = c.cursor.peek(); !isNumber(value.text) || (more && more.text != "}")) {
        c.cursor.skipLine();
        c.reportNotPreviewed(c.span().in(c.text()));
        return;
    }
    const auto byte = static_cast<std::uint8_t>(255 * std::min(1.0, std::max(0.0, c.readDouble(value))));
    DraftStage& stage = c.stage();
    const std::string_view name = c.keyword().name;
    if (name == "alpha") {
        stage.constantAlpha.value = byte;
        stage.alphaGen = {AlphaGen::Const, c.origin()};
        return;
    }
    if (stage.rgbGen.value != RgbGen::Const)
        stage.constantColor = {};
    constexpr std::array<std::string_view, 3> channels{"red", "green", "blue"};
    for (std::size_t index = 0; index < channels.size(); ++index) {
        if (name == "rgb" || name == channels[index])
            stage.constantColor.value[index] = byte;
    }
    stage.rgbGen = {RgbGen::Const, c.origin()};
}

void compileNoVertexLightCollapse(Compilation& c) {
    c.claim(c.draft.keepsStages);
    keepAsToolLine(c, {});
}

void compileSpriteGen(Compilation& c) {
    if (const Choice* choice = c.choose(c.need({}), lineIgnored())) {
        c.draft.spriteStyle.value.facing = static_cast<SpriteFacing>(choice->value);
        c.draft.spriteStyle.origin = c.origin();
    }
}

void compileSpriteScale(Compilation& c) {
    if (float scale = 0; c.readNumbers({{&scale, "scale"}}, lineIgnored())) {
        c.draft.spriteStyle.value.scale = scale != 0 ? scale : 1;
        c.draft.spriteStyle.origin = c.origin();
    }
}

void compileSkipped(Compilation& c) {
    const std::span<const Token> rest = c.cursor.rest();
    std::size_t count = 0;
    if (!c.keyword().arguments.empty()) {
        while (count < rest.size() && !rest[count].startsLine && !rest[count].isBrace())
            ++count;
    }
    while (c.cursor.rest().size() + count > rest.size())
        c.cursor.next();
    if (!c.inStage)
        keepAsToolLine(c, rest.first(count));
    if (!c.keyword().previewed)
        c.reportNotPreviewed(c.word().text);
}

void compileOtherMap(Compilation& c) {
    compileSkipped(c);
    if (c.inStage)
        c.stage().hasOtherMap = true;
}

void compileDroppedStage(Compilation& c) {
    compileSkipped(c);
    c.stage().dropped = true;
}

}  // namespace lacquer
