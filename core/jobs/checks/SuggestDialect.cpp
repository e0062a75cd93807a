#include "core/jobs/checks/Check.h"

#include "core/game/LoadOrder.h"

#include <algorithm>

namespace lacquer {
namespace {

bool dialectKnows(Dialect dialect, const Directive& directive, KeywordLevel level) {
    const Keyword* keyword = findKeyword(directive.word().text, level, dialect);
    if (keyword == nullptr)
        return false;
    const bool takesChoice = !keyword->arguments.empty() && keyword->arguments.front().kind == ArgumentKind::Choice;
    // Flags are for the map compiler, and a game on any engine may borrow another's.
    return !takesChoice || directive.arguments().empty() || keyword->audience != Audience::Game ||
           findChoice(keyword->arguments.front().choices, directive.arguments().front().text, dialect) != nullptr;
}

}  // namespace

Dialect suggestDialect(const Game& game) {
    const FileSystem& files = *game.files();
    if (files.engineList(scriptFolder(Dialect::Q3), ".shader").empty() &&
        !files.engineList(scriptFolder(Dialect::JediKnight), ".shader").empty())
        return Dialect::JediKnight;
    // Their authors keep the scripts themselves plain, so no word gives the dialect away.
    for (const GameFile* file : files.list(std::string{scriptFolder(Dialect::OpenGl2)} + '/', ".mtr")) {
        const SourcePointer script = game.sourceAt(std::string{withoutExtension(file->location())} + ".shader");
        if (script && game.isInput(*script))
            return Dialect::OpenGl2;
    }

    // Spearmint takes most of the others' words, so it comes last and loses a tie.
    constexpr std::array candidates{Dialect::OpenGl2,   Dialect::EnemyTerritory, Dialect::JediKnight,
                                    Dialect::OpenArena, Dialect::DarkPlaces,     Dialect::Daemon,
                                    Dialect::Spearmint};
    std::array<std::size_t, candidates.size()> linesGained{};
    std::size_t lines = 0;
    const auto count = [&](const Block& block, KeywordLevel level) {
        for (const Directive& directive : block.directives) {
            ++lines;
            const bool isForeign =
                !dialectKnows(Dialect::Q3, directive, level) && !equalsIgnoringCase(directive.word().text, "cull");
            for (std::size_t i = 0; isForeign && i < candidates.size(); ++i)
                linesGained[i] += dialectKnows(candidates[i], directive, level) ? 1 : 0;
        }
    };
    for (const SourcePointer& source : game.sources()) {
        if (source->script() == nullptr)
            continue;
        for (const ScriptDefinition& definition : source->script()->definitions) {
            count(definition.body, KeywordLevel::Material);
            for (const Block& stage : definition.stages)
                count(stage, KeywordLevel::Stage);
        }
    }
    // A stray line or two in a large game are mistakes, not a dialect.
    const auto best = std::ranges::max_element(linesGained);
    return *best > lines / 2500 ? candidates[static_cast<std::size_t>(best - linesGained.begin())] : Dialect::Q3;
}

}  // namespace lacquer
