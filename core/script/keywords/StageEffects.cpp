#include "core/script/Suggestions.h"
#include "core/script/keywords/Effects.h"

#include <cmath>

namespace lacquer {
namespace {

Blend expand(BlendShorthand shorthand) {
    switch (shorthand) {
    case BlendShorthand::Add:
        return addBlend;
    case BlendShorthand::Filter:
        return filterBlend;
    case BlendShorthand::Blend:
        return alphaBlend;
    case BlendShorthand::AddAlpha:
        break;
    }
    return {BlendFactor::SourceAlpha, BlendFactor::One};
}

/// Any factor that is not valid on its side becomes GL_ONE.
Traced<BlendFactor> readFactor(Compilation& c, Word word, bool isSource) {
    const std::span<const Choice> sources = c.keyword().arguments[0].choices;
    const std::span<const Choice> destinations = sources.back().arguments[0].choices;
    const std::span<const Choice> valid = isSource ? sources : destinations;
    const Message becomesOne{LACQUER_TR_NOOP("The game uses GL_ONE.")};
    const Choice* otherSide = findChoice(isSource ? destinations : sources, word.text, c.dialect());
    if (otherSide != nullptr && otherSide->value >= 0 && findChoice(valid, word.text, c.dialect()) == nullptr) {
        c.warn("blend-factor-wrong-side", word.span,
               isSource ? Message{LACQUER_TR_NOOP("'%1' cannot be the first factor, only the second."), word.text}
                        : Message{LACQUER_TR_NOOP("'%1' cannot be the second factor, only the first."), word.text},
               becomesOne);
    } else if (const Choice* choice = c.chooseAmong(valid, word, becomesOne, "blend-factor-wrong-side")) {
        return {static_cast<BlendFactor>(choice->value), {word.span}};
    }
    return {BlendFactor::One, {word.span, Rule::BlendUnknownFactor}};
}

/// The engine truncates to an integer and keeps the low byte. What does not fit an integer gives 0.
template <typename Real>
std::uint8_t constantByte(Compilation& c, Real value) {
    const Real scaled = 255 * value;
    const int whole = std::abs(scaled) < static_cast<Real>(1U << 31U) ? static_cast<int>(scaled) : 0;
    const auto byte = static_cast<std::uint8_t>(whole);
    if (byte != whole || !(std::abs(scaled) < 256)) {
        c.quirk(Rule::ConstWraps, c.span(), "value");
        c.warn("const-out-of-range", c.span(), {LACQUER_TR_NOOP("A constant lies between 0 and 1.")},
               {LACQUER_TR_NOOP("The game wraps %1 around to %2 of 255."), static_cast<float>(value),
                static_cast<int>(byte)});
    }
    return byte;
}

/// Image editors give colours from 0 to 255. If the numbers read since `start` look like those, offers to scale them.
void offerScalingBytes(Compilation& c, const TokenCursor& start) {
    Diagnostic* problem = c.directiveProblem();
    if (problem == nullptr || problem->id != "const-out-of-range")
        return;
    Fix fix{{LACQUER_TR_NOOP("Divide by 255")}};
    for (const Token& token : start.rest().first(start.rest().size() - c.cursor.rest().size())) {
        if (!isNumber(token.text))
            continue;
        const double byte = readNumber(token.text);
        if (byte < 0 || byte > 255 || byte != std::floor(byte))
            return;
        // The game rounds down, so rounding up here gives it the same byte again.
        fix.edit.push_back({token.span, formatNumber(static_cast<float>(std::ceil(byte * 1000 / 255) / 1000))});
    }
    if (!fix.edit.empty())
        problem->fixes.push_back(std::move(fix));
}

void readConstantColor(Compilation& c) {
    const TokenCursor start = c.cursor;
    glm::vec3 color{0};
    const std::size_t firstQuirk = c.quirks.size();
    c.readVector(color, "value");
    c.stage().constantColor.value = {constantByte(c, color.x), constantByte(c, color.y), constantByte(c, color.z)};
    offerScalingBytes(c, start);
    if (c.quirks.size() == firstQuirk)
        c.quirk(Rule::RgbConst8Bit, c.span(), "value");
}

void readConstantAlpha(Compilation& c) {
    const TokenCursor start = c.cursor;
    const Word word = c.need({LACQUER_TR_NOOP("The game uses 0, which is fully transparent.")});
    const std::size_t firstQuirk = c.quirks.size();
    c.stage().constantAlpha.value = constantByte(c, c.readDouble(word, "value"));
    offerScalingBytes(c, start);
    if (c.quirks.size() == firstQuirk)
        c.quirk(word ? Rule::AlphaConst8Bit : Rule::AlphaConstMissing, c.span(), "value");
}

void readPortalRange(Compilation& c) {
    // With no range, the stage never becomes opaque.
    const float defaultRange = c.drawing().fillsShortLines ? std::numeric_limits<float>::max() : 256;
    const Word word =
        c.need(c.drawing().fillsShortLines ? Message{LACQUER_TR_NOOP("The game uses 0, which is fully transparent.")}
                                           : Message{LACQUER_TR_NOOP("The game uses a range of 256.")});
    c.draft.portalRange = {word ? c.number(word, "range") : defaultRange,
                           c.origin(word ? Rule::Written : Rule::PortalRangeMissing)};
}

NormalFade readNormalFade(Compilation& c) {
    NormalFade fade;
    if (const Word alpha = c.cursor.argument()) {
        fade.alpha = c.number(alpha, "alpha");
        if (c.cursor.peek())
            c.readNumbers({{&fade.low, "low"}, {&fade.high, "high"}}, {});
    } else if (!c.traits().readsLineByLine) {
        const Span own = c.span();
        c.warn("missing-argument", own, {LACQUER_TR_NOOP("'normalZFade' needs at least one number.")},
               {LACQUER_TR_NOOP("The game reads on, and loses the next line.")},
               {{{LACQUER_TR_NOOP("Insert '%1'"), "1"}, {{{own.end, own.end}, " 1"}}}});
        if (const Word low = c.cursor.argument()) {
            fade.low = static_cast<float>(readNumber(low.text));
            fade.high = static_cast<float>(readNumber(c.cursor.argument().text));
        }
    }
    return fade;
}

/// A wave keeps the fields that a later line leaves out, so an overridden line may still count.
void claimGenerator(Compilation& c, Origin& origin, bool earlierLineLingers) {
    const bool inherits =
        !c.quirks.empty() && c.quirks.back().rule == Rule::WavePartial && c.span().contains(c.quirks.back().token);
    if (origin && (earlierLineLingers || inherits || origin.rule != Rule::Written)) {
        c.note(Rule::LastLineWins, origin.span, c.span());
        origin = {};
    }
    c.claim(origin);
}

}  // namespace

void compileBlendFunc(Compilation& c) {
    DraftStage& stage = c.stage();
    const Word first = c.need(lineIgnored());
    if (!first)
        return;
    const Choice* choice = findChoice(c.keyword().arguments[0].choices, first.text, c.dialect());
    if (choice != nullptr && choice->value < 0) {
        const Blend blend = expand(static_cast<BlendShorthand>(choice->value));
        stage.source = {blend.source, c.origin(Rule::BlendShorthand)};
        stage.destination = {blend.destination, c.origin(Rule::BlendShorthand)};
    } else {
        stage.source = readFactor(c, first, true);
        const Word second = c.need({LACQUER_TR_NOOP("The second factor stays as it was.")});
        stage.source.origin.span = c.span();
        if (!second) {
            c.note(Rule::BlendMissingDst, c.span());
            stage.blendLine = c.origin(Rule::BlendMissingDst);
            return;
        }
        stage.destination = readFactor(c, second, false);
        stage.destination.origin.span = c.span();
        const bool opaque = Blend{stage.source.value, stage.destination.value} == noBlend;
        if (Diagnostic* problem = c.directiveProblem(); problem != nullptr && opaque)
            problem->message.following.back() = {
                LACQUER_TR_NOOP("The game uses GL_ONE, which makes this stage opaque.")};
    }
    c.claim(stage.blendLine);
    if (!stage.depthWriteLine)
        stage.depthWrite = {false, c.origin(Rule::BlendClearsDepthWrite)};
}

void compileAlphaFunc(Compilation& c) {
    const Word word = c.require();
    if (!word)
        return;
    const Choice* choice = c.choose(word, {LACQUER_TR_NOOP("The game cuts nothing out.")});
    c.set(c.stage().alphaTest,
          choice != nullptr ? alphaFuncTests[static_cast<std::size_t>(choice->value)] : AlphaTest{},
          choice != nullptr ? Rule::Written : Rule::AlphaFuncUnknownOff);
}

void compileDepthFunc(Compilation& c) {
    if (const Choice* choice = c.choose(c.require(), lineIgnored()))
        c.set(c.stage().depthCompare, static_cast<Compare>(choice->value));
}

void compileDepthWrite(Compilation& c) {
    c.claim(c.stage().depthWriteLine);
    c.stage().depthWrite = {true, c.origin()};
}

void compileRgbGen(Compilation& c) {
    const Choice* choice = c.choose(c.need(lineIgnored()), lineIgnored());
    if (choice == nullptr)
        return;
    DraftStage& stage = c.stage();
    const auto generator = static_cast<RgbGen>(choice->value);
    if (generator == RgbGen::NotDrawn) {
        c.cursor.skipLine();
        return;
    }
    if (generator == RgbGen::Const || generator == RgbGen::ColorWave)
        readConstantColor(c);
    if (generator == RgbGen::Wave || generator == RgbGen::ColorWave)
        c.readWave(stage.colorWave);
    claimGenerator(c, stage.rgbGen.origin, stage.rgbGen.value == RgbGen::Vertex || stage.rgbGen.value == RgbGen::Wave);
    stage.rgbGen.value = generator;
    if (generator == RgbGen::Vertex && stage.alphaGen.value == AlphaGen::Identity)
        stage.alphaGen = {AlphaGen::Vertex, c.origin(Rule::AlphaGenFromRgbGenVertex)};
}

void compileAlphaGen(Compilation& c) {
    const Choice* choice = c.choose(c.need(lineIgnored()), lineIgnored());
    if (choice == nullptr || static_cast<AlphaGen>(choice->value) == AlphaGen::NotDrawn)
        return;
    DraftStage& stage = c.stage();
    const auto generator = static_cast<AlphaGen>(choice->value);
    if (generator == AlphaGen::Const)
        readConstantAlpha(c);
    else if (generator == AlphaGen::Wave)
        c.readWave(stage.alphaWave);
    else if (generator == AlphaGen::Portal)
        readPortalRange(c);
    else if (generator == AlphaGen::NormalZFade)
        stage.normalFade = readNormalFade(c);
    claimGenerator(c, stage.alphaGen.origin,
                   stage.alphaGen.value == AlphaGen::Portal || stage.alphaGen.value == AlphaGen::Wave);
    stage.alphaGen.value = generator;
}

}  // namespace lacquer
