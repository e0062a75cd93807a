#include "core/editing/stages/SunAngles.h"

#include "core/script/mapcompiler/MapDirectives.h"

#include <algorithm>

namespace lacquer {

std::optional<std::array<Span, 2>> sunAnglesOf(const DefinitionRef& definition) {
    constexpr std::size_t azimuth = 4;
    if (!definition.source->isScript())
        return std::nullopt;
    for (const Directive& line : scriptOf(definition).body.directives) {
        const MapDirective* directive = findMapDirective(line.word().text);
        const std::span<const Token> numbers = line.arguments();
        if (directive != nullptr && directive->effect == MapEffect::Sun && numbers.size() > azimuth + 1 &&
            std::ranges::none_of(numbers.first(azimuth + 2), &Token::startsLine))
            return std::array{numbers[azimuth].span, numbers[azimuth + 1].span};
    }
    return std::nullopt;
}

}  // namespace lacquer
