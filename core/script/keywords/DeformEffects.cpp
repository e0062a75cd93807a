#include "core/script/keywords/Effects.h"

namespace lacquer {
namespace {

Message deformDoesNothing() {
    return {LACQUER_TR_NOOP("This deform does nothing.")};
}

Deform waveOrRise(const Compilation& c, float wavelength, Wave wave) {
    if (wave.frequency >= 0 || !c.traits().negativeFrequencyRises)
        return WaveDeform{wavelength, wave};
    const bool downward = -wave.frequency > downwardRiseMark;
    wave.frequency = -wave.frequency - (downward ? downwardRiseMark : 0);
    // The engine moves down what faces up.
    return RiseDeform{wavelength, downward ? negated(wave) : wave, downward};
}

void readWaveDeform(Compilation& c, Slot<Deform>& slot) {
    constexpr float wavelengthForZero = 0.01F;
    const Word word = c.need(deformDoesNothing());
    if (!word)
        return;
    float wavelength = c.number(word, "wavelength");
    if (wavelength == 0) {
        wavelength = wavelengthForZero;
        c.quirk(Rule::DeformWaveDivZero, word.span, "wavelength");
        c.warn("bad-number", word.span, {LACQUER_TR_NOOP("A wavelength cannot be 0.")},
               {LACQUER_TR_NOOP("The game reads it as %1."), wavelength});
    } else {
        c.note(Rule::DeformWaveSpread, word.span);
    }
    c.readWave(slot.wave);
    slot.hasWave = true;
    slot.value = waveOrRise(c, wavelength, slot.wave.wave);
}

void readMoveDeform(Compilation& c, Slot<Deform>& slot) {
    glm::vec3 direction{0};
    if (!c.readNumbers({{&direction.x, "direction"}, {&direction.y, "direction"}, {&direction.z, "direction"}},
                       deformDoesNothing()))
        return;
    c.readWave(slot.wave);
    slot.hasWave = true;
    slot.value = MoveDeform{direction, slot.wave.wave};
}

std::optional<Deform> readBulgeDeform(Compilation& c) {
    BulgeDeform bulge;
    if (!c.readNumbers({{&bulge.width, "width"}, {&bulge.height, "height"}, {&bulge.speed, "speed"}},
                       deformDoesNothing()))
        return std::nullopt;
    // A wave without frequency also pushes every vertex out.
    if (c.traits().stillBulgeInflates && bulge.width == 0 && bulge.speed == 0)
        return WaveDeform{1, {.base = bulge.height}};
    return bulge;
}

TextDeform readTextDeform(Compilation& c, Word type) {
    const char digit = type.text.size() > 4 ? type.text[4] : '\0';
    if (digit >= '0' && digit <= '7')
        return {digit - '0'};
    c.quirk(Rule::DeformTextIndex, type.span, "index");
    return {0};
}

void readDeform(Compilation& c, DeformType type, Word word, Slot<Deform>& slot) {
    switch (type) {
    case DeformType::Wave:
        readWaveDeform(c, slot);
        break;
    case DeformType::Move:
        readMoveDeform(c, slot);
        break;
    case DeformType::Normal:
        if (NormalDeform normal;
            c.readNumbers({{&normal.amplitude, "amplitude"}, {&normal.frequency, "frequency"}}, deformDoesNothing()))
            slot.value = normal;
        break;
    case DeformType::Bulge:
        slot.value = readBulgeDeform(c);
        break;
    case DeformType::AutoSprite:
        slot.value = SpriteDeform{};
        break;
    case DeformType::AutoSprite2:
        slot.value = AxisSpriteDeform{};
        break;
    case DeformType::ProjectionShadow:
        slot.value = ProjectionShadowDeform{};
        break;
    case DeformType::Text:
        slot.value = readTextDeform(c, word);
        break;
    case DeformType::NotDrawn:
        c.cursor.skipLine();
        break;
    }
}

}  // namespace

void compileDeform(Compilation& c) {
    const Word word = c.need(lineIgnored());
    if (!word)
        return;
    const std::size_t limit = c.traits().mostDeforms;
    if (c.draft.deforms.size() == limit) {
        c.noteIneffective(Rule::DeformLimit, c.span(), c.span());
        c.warn("too-many-deforms", c.span(), {LACQUER_TR_NOOP("A material can have only %1 deforms."), limit},
               lineIgnored());
        return;
    }
    Slot<Deform> slot;
    if (startsWithIgnoringCase(word.text, "text"))
        readDeform(c, DeformType::Text, word, slot);
    else if (const Choice* choice = c.choose(word, deformDoesNothing()))
        readDeform(c, static_cast<DeformType>(choice->value), word, slot);
    slot.origin = c.origin();
    if (!slot.value)
        c.noteIneffective(Rule::DeformInertSlot, c.span(), c.span());
    c.draft.deforms.push_back(slot);
}

}  // namespace lacquer
