#include "core/game/mapcompiler/AsWritten.h"

#include "core/script/ToolLines.h"

#include <algorithm>

namespace lacquer {

std::optional<MapMaterial> mapMaterialAsDrawn(const Game& game, std::string_view name) {
    const std::optional<DefinitionRef> drawn = game.find(name, Usage::Lightmapped);
    const MapDefinition* written = drawn ? mapDefinitionOf(*drawn) : nullptr;
    return written != nullptr ? std::optional{mapMaterialAsWritten(game, *written)} : std::nullopt;
}

std::string shapingLinesOf(const Material& material) {
    using enum MapEffect;
    constexpr std::array shaping{Base,  Back,  Clone,    Offset,   Invert,       MapEffect::Fur,
                                 TcGen, TcMod, AlphaMod, ColorMod, NoVertexLight};
    std::string lines;
    for (const std::string& line : material.tools) {
        const MapDirective* directive = findMapDirective(wordsOfToolLine(line).front());
        if (directive != nullptr && std::ranges::find(shaping, directive->effect) != shaping.end())
            lines.append(line).append("\n");
    }
    return lines;
}

MapMaterial mapMaterialOfLines(const Game& game, const std::string& name, const std::string& lines) {
    const auto script = readMapScript("preview\n{\n" + lines + "}\n");
    MapDefinition definition = script->definitions.front();
    definition.name = name;
    return mapMaterialAsWritten(game, definition);
}

}  // namespace lacquer
