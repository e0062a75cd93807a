#include "core/jobs/checks/Check.h"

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

/// Whether the game has files that only this engine reads.
bool hasFilesOf(const Game& game, const DialectTraits& engine) {
    const FileSystem& files = *game.files();
    if (files.engineList(traitsOf(plainDialect).scriptFolder, ".shader").empty() &&
        !files.engineList(engine.scriptFolder, ".shader").empty())
        return true;
    // The authors of twins keep the scripts themselves plain, so no word gives the dialect away.
    const auto hasScript = [&](const GameFile* twin) {
        const SourcePointer script = game.sourceAt(std::string{withoutExtension(twin->location())} + ".shader");
        return script && game.isInput(*script);
    };
    return !engine.twinExtension.empty() &&
           std::ranges::any_of(files.list(std::string{engine.scriptFolder} + '/', engine.twinExtension), hasScript);
}

}  // namespace

Dialect suggestDialect(const Game& game) {
    std::array candidates = allDialects;
    std::ranges::stable_sort(candidates, std::greater{}, [](Dialect dialect) { return traitsOf(dialect).likelihood; });
    for (const Dialect dialect : candidates) {
        if (hasFilesOf(game, traitsOf(dialect)))
            return dialect;
    }

    std::array<std::size_t, allDialects.size()> linesGained{};
    std::size_t lines = 0;
    const auto count = [&](const Block& block, KeywordLevel level) {
        for (const Directive& directive : block.directives) {
            ++lines;
            const bool isForeign =
                !dialectKnows(plainDialect, directive, level) && !equalsIgnoringCase(directive.word().text, "cull");
            for (std::size_t i = 0; isForeign && i < candidates.size(); ++i)
                linesGained[i] += dialectKnows(candidates[i], directive, level) ? 1 : 0;
        }
    };
    // So many scripts tell as much as thousands.
    constexpr std::size_t enoughScripts = 300;
    const std::size_t step = 1 + game.sources().size() / enoughScripts;
    for (std::size_t place = 0; place < game.sources().size(); place += step) {
        const SourcePointer& source = game.sources()[place];
        if (!source->isScript())
            continue;
        const PassingTrees trees;
        for (const ScriptDefinition& definition : source->script()->definitions) {
            count(definition.body, KeywordLevel::Material);
            for (const Block& stage : definition.stages)
                count(stage, KeywordLevel::Stage);
        }
    }
    // A stray line or two in a large game are mistakes, not a dialect.
    const auto best = std::ranges::max_element(linesGained);
    return *best > lines / 2500 ? candidates[static_cast<std::size_t>(best - linesGained.begin())] : plainDialect;
}

}  // namespace lacquer
