#include "core/editing/text/NumberDrag.h"

#include "core/editing/Decimal.h"
#include "core/editing/FormatEditing.h"
#include "core/editing/TomlPlace.h"
#include "core/editing/text/ScriptWords.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

constexpr int mostDraggedDecimals = 8;

std::optional<DraggableNumber> plainNumber(std::string_view text, Span span) {
    const std::string_view spelling = span.in(text);
    if (!isNumber(spelling) || !std::isfinite(readNumber(spelling)))
        return std::nullopt;
    return DraggableNumber{.span = span, .value = readNumber(spelling), .spelling = std::string{spelling}};
}

int decimalsOf(double value) {
    int decimals = 0;
    while (decimals < mostDraggedDecimals && std::abs(value - std::round(value)) > 1e-6 * std::abs(value)) {
        value *= 10;
        ++decimals;
    }
    return decimals;
}

}  // namespace

std::optional<DraggableNumber> ScriptEditing::number(const SourceFile& source, std::uint32_t offset) const {
    const std::optional<ScriptWord> word = scriptWordAt(*source.script(), offset);
    auto number = word && word->directive ? plainNumber(source.text(), word->token->span) : std::nullopt;
    if (!number)
        return std::nullopt;
    const Argument* argument = word->bound.argument;
    if (!argument || argument->kind == ArgumentKind::Text || argument->kind == ArgumentKind::Word) {
        number->step = number->spelling.find('.') == std::string::npos ? 1 : 0.01;
        return number;
    }
    number->step = argument->step;
    if (argument->kind == ArgumentKind::Color) {
        number->minimum = 0;
        number->maximum = 1;
    }
    return number;
}

std::optional<DraggableNumber> ExplicitEditing::number(const SourceFile& source, std::uint32_t offset) const {
    const TomlPlace place = tomlPlaceAt(source, offset);
    auto number =
        place.kind == TomlPlace::Kind::Value && place.key ? plainNumber(source.text(), place.word) : std::nullopt;
    if (number) {
        number->step = place.key->traits.step;
        number->minimum = std::max(number->minimum, place.key->traits.minimum);
        number->maximum = std::min(number->maximum, place.key->traits.maximum);
    }
    return number;
}

std::optional<DraggableNumber> numberAt(const SourceFile& source, std::uint32_t offset) {
    return editingOf(source).number(source, offset);
}

std::string draggedText(const DraggableNumber& number, int steps) {
    if (steps == 0)
        return number.spelling;
    const double value = std::clamp(number.value + steps * number.step, number.minimum, number.maximum);
    const int decimals = std::max(decimalsOf(number.value), decimalsOf(number.step));
    return plainDecimal(value, decimals);
}

}  // namespace lacquer
