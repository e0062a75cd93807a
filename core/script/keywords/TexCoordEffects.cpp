#include "core/script/keywords/Effects.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

Message brokenTcMod() {
    return {LACQUER_TR_NOOP("This tcMod and those after it do nothing, or borrow one from another material.")};
}

std::optional<TexCoordModifier> readTurbulence(Compilation& c) {
    if (const Word first = c.cursor.peek(); findChoice(waveShapes(), first.text, c.dialect()) != nullptr) {
        c.warn("turb-with-func", first.span, {LACQUER_TR_NOOP("'tcMod turb' takes no wave shape.")},
               {LACQUER_TR_NOOP("The game reads '%1' as the first number, which shifts the others by one place."),
                first.text},
               {{{LACQUER_TR_NOOP("Remove it")}, {removeWithLine(c.text(), first.span)}}});
    }
    float unusedBase = 0;
    Turbulence turbulence;
    if (c.readNumbers({{&unusedBase, "base"},
                       {&turbulence.amplitude, "amplitude"},
                       {&turbulence.phase, "phase"},
                       {&turbulence.frequency, "frequency"}},
                      brokenTcMod()))
        return turbulence;
    return std::nullopt;
}

/// Unlike other waves, that of a stretch counts only if it is complete.
void readStretch(Compilation& c, Slot<TexCoordModifier>& slot) {
    TokenCursor ahead = c.cursor;
    int present = 0;
    while (present < 5 && ahead.argument())
        ++present;
    if (present < 5) {
        while (c.need(brokenTcMod())) {
        }
        return;
    }
    c.readWave(slot.wave);
    slot.hasWave = true;
    slot.value = Stretch{slot.wave.wave};
}

std::optional<TexCoordModifier> readAtlas(Compilation& c) {
    constexpr float mostCells = 1024;
    float mode = 0;
    float columns = 0;
    float rows = 0;
    Atlas atlas;
    if (!c.readNumbers({{&mode, {}}, {&atlas.firstCell, {}}, {&atlas.fps, {}}, {&columns, {}}, {&rows, {}}},
                       brokenTcMod()))
        return std::nullopt;
    atlas.columns = columns >= 1 ? static_cast<int>(std::min(columns, mostCells)) : 1;
    atlas.rows = rows >= 1 ? static_cast<int>(std::min(rows, mostCells)) : 1;
    return mode == 1 ? TexCoordModifier{EntityAtlas{atlas.columns, atlas.rows}} : atlas;
}

void readTcMod(Compilation& c, TcModType type, Slot<TexCoordModifier>& slot) {
    const auto keepIfRead = [&](const auto& modifier,
                                std::initializer_list<std::pair<float*, std::string_view>> targets) {
        if (c.readNumbers(targets, brokenTcMod()))
            slot.value = modifier;
    };
    Scroll scroll;
    Scale scale;
    Rotate rotate;
    Transform transform;
    auto& [s, t] = transform.matrix;
    switch (type) {
    case TcModType::Scroll:
        return keepIfRead(scroll, {{&scroll.speed.x, "speed"}, {&scroll.speed.y, "speed"}});
    case TcModType::Scale:
        return keepIfRead(scale, {{&scale.factor.x, "factor"}, {&scale.factor.y, "factor"}});
    case TcModType::Rotate:
        return keepIfRead(rotate, {{&rotate.degreesPerSecond, "degrees_per_second"}});
    case TcModType::Transform:
        return keepIfRead(transform, {{&s.x, "matrix"},
                                      {&t.x, "matrix"},
                                      {&s.y, "matrix"},
                                      {&t.y, "matrix"},
                                      {&s.z, "matrix"},
                                      {&t.z, "matrix"}});
    case TcModType::Offset:
        return keepIfRead(transform, {{&s.z, "matrix"}, {&t.z, "matrix"}});
    case TcModType::Swap:
        return keepIfRead(Transform{{{{0, 1, 0}, {1, 0, 0}}}}, {});
    case TcModType::SwapAndFlip:
        return keepIfRead(Transform{{{{0, 1, 0}, {-1, 0, 1}}}}, {});
    case TcModType::EntityTranslate:
        return keepIfRead(EntityScroll{}, {});
    case TcModType::Stretch:
        return readStretch(c, slot);
    case TcModType::Turb:
        slot.value = readTurbulence(c);
        break;
    case TcModType::Atlas:
        slot.value = readAtlas(c);
        break;
    case TcModType::NotDrawn:
        break;
    }
}

/// The engine takes the rest of the line first, up to a `""`, and splits it again, which loses any quotes.
std::vector<Token> takeRequoted(TokenCursor& cursor) {
    std::vector<Token> tokens;
    for (Word word = cursor.argument(); word; word = cursor.argument()) {
        const auto isSeparator = [](char c) { return static_cast<signed char>(c) <= ' '; };
        for (auto at = word.text.begin(); at != word.text.end();) {
            const auto end = std::find_if(at, word.text.end(), isSeparator);
            if (end != at)
                tokens.push_back({{at, end}, word.span});
            at = std::find_if_not(end, word.text.end(), isSeparator);
        }
    }
    return tokens;
}

}  // namespace

void compileTcGen(Compilation& c) {
    const Choice* choice = c.choose(c.need(lineIgnored()), lineIgnored());
    if (choice == nullptr || static_cast<TcGen>(choice->value) == TcGen::NotDrawn)
        return;
    DraftTexture& texture = c.stage().current();
    if (static_cast<TcGen>(choice->value) == TcGen::Vector) {
        const bool firstSound = c.readVector(texture.vectors[0], "matrix");
        const Span ownText = c.span();
        const bool readsNextLine =
            !firstSound && !c.cursor.atEnd() && c.cursor.rest().front().startsLine && c.cursor.peek();
        const std::uint32_t nextLine = readsNextLine ? c.cursor.peek().span.begin : 0;
        c.readVector(texture.vectors[1], "matrix");
        if (readsNextLine)
            c.note(Rule::LineSwallowed, {nextLine, c.span().end}, ownText);
    }
    // That word is for the player's own weapon.
    if (!choice->arguments.empty() && equalsIgnoringCase(c.cursor.peek().text, "firstPerson"))
        c.cursor.argument();
    // Vectors keep the components that a later, faulty line leaves out.
    if (texture.tcGen.value == TcGen::Vector)
        c.note(Rule::LastLineWins, std::exchange(texture.tcGen.origin, {}).span, c.span());
    c.set(texture.tcGen, static_cast<TcGen>(choice->value));
}

void compileTcMod(Compilation& c) {
    const std::vector<Token> arguments = takeRequoted(c.cursor);
    const Span whole = c.span();
    std::vector<Slot<TexCoordModifier>>& slots = c.stage().current().tcMods;
    if (const std::size_t limit = c.traits().mostTcMods; slots.size() == limit) {
        Message message{LACQUER_TR_NOOP("A stage can have only %1 tcMods."), limit};
        if (c.traits().skipsFaultyLines)
            return c.reject("too-many-tcmods", whole, message);
        c.report(Severity::Error, "too-many-tcmods", whole,
                 message.then({LACQUER_TR_NOOP("No level that uses this material loads.")}));
        return c.fail(Verdict::StopsLoading);
    }

    const TokenCursor outer = std::exchange(c.cursor, TokenCursor{arguments, c.word().span.end});
    Slot<TexCoordModifier> slot{.origin = {whole}};
    const Choice* choice = c.choose(c.need(brokenTcMod()), brokenTcMod(), "broken-tcmod");
    if (choice != nullptr)
        readTcMod(c, static_cast<TcModType>(choice->value), slot);
    if (slot.value && !c.cursor.atEnd())
        c.noteIneffective(Rule::TcModSurplusIgnored, {c.cursor.rest().front().span.begin, whole.end}, whole);
    c.cursor = outer;

    if (Diagnostic* problem = c.directiveProblem(); problem != nullptr && problem->id == "missing-argument")
        problem->id = "broken-tcmod";
    if (choice == nullptr || choice->previewed)
        slots.push_back(slot);
}

}  // namespace lacquer
