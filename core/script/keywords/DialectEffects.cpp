#include "core/script/keywords/Effects.h"

#include <cmath>

namespace lacquer {

void compileImplicit(Compilation& c, ImplicitStages variant) {
    Word name = c.cursor.argument();
    if (!name || name.text == "-")
        name = {c.draft.name, c.span()};
    c.draft.implicitImage = loadFrame(c, name, Wrap::Repeat);
    c.set(c.draft.implicitStages, variant);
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
    if (auto* file = texture.frames.empty() ? nullptr : std::get_if<FileImage>(&texture.frames.front().image)) {
        file->sampling = {Wrap::Clamp, false, false};
        c.result.imageLoads.back().sampling = file->sampling;
        c.stage().storedLight = c.origin();
    }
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
