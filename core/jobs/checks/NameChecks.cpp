#include "core/jobs/checks/NameChecks.h"

#include "core/game/LoadOrder.h"
#include "core/game/files/ImageSearch.h"
#include "core/jobs/explain/Explain.h"
#include "core/script/DialectFiles.h"
#include "core/script/Suggestions.h"

#include <algorithm>

namespace lacquer {
namespace {

std::optional<Diagnostic> unreachableName(const DefinitionRef& definition) {
    const std::string& name = definition.name();
    const Span span = definition.outline().nameSpan;
    Diagnostic problem{.id = "name-unreachable", .severity = Severity::Warning, .span = span, .material = name};
    std::string better{withoutExtension(name)};
    std::ranges::replace(better, '\\', '/');
    if (name.size() > longestMaterialName)
        problem.message = {LACQUER_TR_NOOP("A name can have only %1 bytes, so the game never uses this definition."),
                           longestMaterialName};
    else if (better.size() != name.size())
        problem.message = {LACQUER_TR_NOOP(
            "The game drops the extension from a name before it looks for it, so it never finds this definition.")};
    else if (better != name)
        problem.message = {LACQUER_TR_NOOP("Levels spell names with '/', which the game does not take for '\\', so "
                                           "they do not find this definition.")};
    else
        return std::nullopt;
    if (better != name && definition.source->isScript() && span.size() == name.size())
        problem.fixes = {replacementFix(span, better)};
    return problem;
}

/// Files in the same folder whose names are a slip away from the missing one's.
std::optional<std::string> similarImage(const Game& game, const CompiledMaterial& compiled, std::string_view name) {
    const std::string_view folder = name.substr(0, name.rfind('/') + 1);
    const auto listed = game.files()->folders().find(searchKey(folder));
    if (folder.empty() || listed == game.files()->folders().end())
        return std::nullopt;
    std::vector<std::string_view> stems;
    for (const std::string_view path : listed->second) {
        const GameFile* file = game.files()->find(path);
        const bool takenAlready =
            std::ranges::find(compiled.imageLoads, file->path, &ImageLoad::path) != compiled.imageLoads.end();
        if (!takenAlready && !isAppleSidecar(file->path) && game.files()->findImage(file->path) == file)
            stems.push_back(withoutExtension(fileNameOf(file->path)));
    }
    std::ranges::sort(stems);
    const std::optional<Suggestion> like = nearestWord(withoutExtension(name).substr(folder.size()), stems);
    if (!like || !like->certain)
        return std::nullopt;
    return game.files()->findImage(std::string{folder}.append(like->word))->path;
}

}  // namespace

std::vector<Diagnostic> checkStanding(const Game& game, const DefinitionRef& definition, const Material& material) {
    std::vector<Diagnostic> problems;
    if (std::optional<Diagnostic> problem = unreachableName(definition))
        problems.push_back(std::move(*problem));

    const Standing standing = game.standingOf(definition);
    const GameFile& file = definition.source->file();
    const auto sameResult = [&](const DefinitionRef& other) {
        Material theirs = game.compile(other).material;
        theirs.name = material.name;
        return theirs == material;
    };
    const auto report = [&](const DefinitionRef& other, Message message) {
        // A copy that says the same changes nothing, until somebody edits it.
        problems.push_back(definition.problem(
            "duplicate-definition", sameResult(other) ? Severity::Hint : Severity::Warning, std::move(message)));
    };
    if (standing == Standing::LaterInFile || standing == Standing::OtherFileWins || standing == Standing::ExplicitWins)
        report(*usedDefinition(game, definition.outline()),
               Message{LACQUER_TR_NOOP("This definition is never used.")}.then(explainStanding(game, definition)));

    if (standing != Standing::Used || file.packed || !definition.source->isScript())
        return problems;

    // Between loose files the winner is a matter of luck, so it is in as much danger as the loser.
    const std::vector<RankedDefinition> all = game.definitionsOf(definition.name());
    const auto rival = std::ranges::find_if(all, [&](const RankedDefinition& other) {
        return other.standing == Standing::OtherFileWins &&
               haveNoCertainOrder(file, other.definition.source->file(), game.dialect());
    });
    if (rival != all.end()) {
        report(rival->definition, Message{LACQUER_TR_NOOP("'%1' is also defined on line %2 of %3."), definition.name(),
                                          rival->definition.line(), rival->definition.source->file().path}
                                      .then(whyItWins(game, definition, rival->definition)));
    }
    return problems;
}

void checkImageFiles(const Game& game, const DefinitionRef& definition, const CompiledMaterial& compiled,
                     std::vector<Diagnostic>& problems) {
    const bool editable = !definition.source->file().packed;
    for (const ImageLoad& load : compiled.imageLoads) {
        const bool spelledOut = load.span.in(definition.source->text()) == load.spelling;
        if (load.path.empty()) {
            const auto problem = std::ranges::find_if(
                problems, [&](const Diagnostic& d) { return d.span == load.span && d.id.ends_with("not-found"); });
            if (problem == problems.end() || !whyImageIsUnusable(*game.files(), load.spelling).empty())
                continue;
            const std::optional<std::string> similar =
                editable ? similarImage(game, compiled, load.spelling) : std::nullopt;
            if (similar)
                problem->message.then({LACQUER_TR_NOOP("There is a similar file, %1."), *similar});
            if (similar && spelledOut)
                problem->fixes.push_back(replacementFix(load.span, *similar));
            continue;
        }
        std::string written{withoutExtension(load.spelling)};
        std::ranges::replace(written, '\\', '/');
        const std::string_view actual = withoutExtension(load.path);
        const GameFile* file =
            written != actual && equalsIgnoringCase(written, actual) ? game.files()->find(load.path) : nullptr;
        if (file != nullptr && !file->packed && game.files()->rules().looseNamesKeepCase &&
            (problems.empty() || problems.back().span != load.span)) {
            problems.push_back({"image-case-mismatch",
                                Severity::Warning,
                                load.span,
                                {LACQUER_TR_NOOP("The file is spelled '%1'. Until it is packed, the game on Linux does "
                                                 "not find it under other capitals."),
                                 load.path},
                                spelledOut ? std::vector{replacementFix(load.span, load.path)} : std::vector<Fix>{},
                                definition.name()});
        }
    }
}

}  // namespace lacquer
