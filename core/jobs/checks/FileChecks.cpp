#include "core/jobs/checks/FileChecks.h"

#include "core/assets/Limits.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/Package.h"
#include "core/jobs/mapcompiler/EditNeed.h"
#include "core/jobs/override/ShaderList.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

constexpr std::size_t longestScriptPath = 63;

/// What the game goes without because of a fault of this file.
std::vector<std::string> materialsLostWith(const Game& game, const SourceFile& source) {
    std::vector<std::string> names;
    if (source.derailsLaterFiles()) {
        for (const RankedDefinition& leader : game.materials()) {
            if (leader.standing == Standing::Unreachable && leader.definition.name().size() <= longestMaterialName)
                names.push_back(leader.definition.name());
        }
        return names;
    }
    std::set<std::string_view> seen;
    for (const DefinitionOutline& definition : source.definitions()) {
        if (!usedDefinition(game, definition) && seen.insert(definition.name).second)
            names.push_back(definition.name);
    }
    return names;
}

Span firstLineOf(const SourceFile& source) {
    return source.lines().lineSpan(1);
}

std::string containerName(const SourceFile& source) {
    return std::string{fileNameOf(source.file().container)};
}

/// The other copies of the file, of which the game reads only the strongest.
std::vector<const SourceFile*> otherCopies(const Game& game, const SourceFile& source) {
    std::vector<const SourceFile*> copies;
    for (const SourcePointer& other : game.sourcesWithPath(source.file().path)) {
        if (other.get() != &source && other->file().rank >= 0 && source.file().rank >= 0)
            copies.push_back(other.get());
    }
    return copies;
}

/// Says what is lost with the hidden copy, for the author of either. Nothing for the hiding one if nothing is.
std::optional<Diagnostic> shadowing(const Game& game, const SourceFile& hidden, const SourceFile& hiding,
                                    const SourceFile& reported, const UsageIndex* uses) {
    const std::vector<std::string> lost = materialsLostWith(game, hidden);
    if (lost.empty() && &reported == &hiding)
        return std::nullopt;
    Message message =
        &reported == &hidden
            ? Message{LACQUER_TR_NOOP("The game never reads this file, because %1 has one of the same name."),
                      containerName(hiding)}
            : Message{LACQUER_TR_NOOP("This file hides the one of the same name in %1. Give it another name."),
                      containerName(hidden)};
    const auto needed = std::ranges::find_if(
        lost, [&](const std::string& name) { return uses == nullptr || !uses->usesOf(name).empty(); });
    if (!lost.empty())
        message.then({LACQUER_TR_NOOP("Materials that only the hidden copy defines: %1, such as '%2'."), lost.size(),
                      needed != lost.end() ? *needed : lost.front()});
    // A patch replaces a script on purpose, and drops from it what its game no longer uses.
    const bool isPatch = &reported == &hidden && hiding.file().packed && hidden.file().packed && uses != nullptr &&
                         !uses->all().empty() && needed == lost.end();
    return Diagnostic{"script-file-shadowed", lost.empty() || isPatch ? Severity::Hint : Severity::Warning,
                      firstLineOf(reported), std::move(message)};
}

std::optional<Diagnostic> shadowingOf(const Game& game, const SourceFile& source, const UsageIndex* uses) {
    const std::vector<const SourceFile*> copies = otherCopies(game, source);
    if (game.isShadowed(source)) {
        const auto isRead = [&](const SourceFile* copy) { return !game.isShadowed(*copy); };
        return shadowing(game, source, **std::ranges::find_if(copies, isRead), source, uses);
    }
    // Nobody checks a base game's copy, so the file that takes its place must tell.
    const SourceFile* hidden = nullptr;
    for (const SourceFile* copy : copies) {
        if (!game.isInput(*copy) && (hidden == nullptr || copy->file().rank < hidden->file().rank))
            hidden = copy;
    }
    return hidden != nullptr && game.isInput(source) ? shadowing(game, *hidden, source, source, uses) : std::nullopt;
}

/// Only a line feed ends a comment, so one in a file with the line endings of the old Mac OS hides all that follows.
std::optional<Diagnostic> commentPastItsLine(const SyntaxTree& tree) {
    for (const ScriptComment& comment : tree.comments) {
        const std::string_view text = comment.span.in(tree.text);
        const std::size_t lineEnd = comment.isBlock ? std::string_view::npos : text.find('\r');
        if (text.find_first_not_of(" \t\r", lineEnd) == std::string_view::npos)
            continue;
        std::string mended{text};
        std::ranges::replace(mended, '\r', '\n');
        return Diagnostic{"comment-joins-lines",
                          Severity::Warning,
                          {comment.span.begin, comment.span.begin + static_cast<std::uint32_t>(lineEnd)},
                          {LACQUER_TR_NOOP("This line ends with a carriage return alone, so for the game the comment "
                                           "goes on and hides the lines after it.")},
                          {{{LACQUER_TR_NOOP("End the lines with line feeds")}, {{comment.span, mended}}}}};
    }
    return std::nullopt;
}

/// The level editor and the map compiler read only the scripts on the list, if there is one. Saving a new script
/// puts it there.
std::optional<Diagnostic> missingFromShaderList(const Game& game, const SourceFile& source) {
    const GameFile& file = source.file();
    const std::string listPath = shaderListPath(game.dialect());
    const std::vector<const GameFile*> lists = game.files()->copiesOf(listPath);
    if (file.packed || file.rank < 0 || lists.empty() || game.files()->find(file.path) == nullptr ||
        std::ranges::none_of(source.definitions(), isForBrushes, &DefinitionOutline::name) ||
        (game.isInput(source) && !game.isOwn(source)) || isOnShaderList(game, file))
        return std::nullopt;

    const std::string stem = shaderListEntry(file);
    Diagnostic problem{
        "not-in-shaderlist",
        Severity::Warning,
        firstLineOf(source),
        {LACQUER_TR_NOOP(
             "'%1' is not in %2. The game does not mind, but the level editor and the map compiler skip this script."),
         stem, listPath}};
    if (const Result<std::string> bytes = game.files()->read(*lists.front(), limits::scriptBytes);
        bytes && !lists.front()->packed) {
        const Replacement change = addToShaderList(*bytes, stem);
        if (!change.span.empty())
            problem.message.then({LACQUER_TR_NOOP("Its entry on line %1 is commented out."),
                                  LineIndex{*bytes}.lineOf(change.span.begin)});
        problem.fixes = {{{LACQUER_TR_NOOP("Add it to the list")}, {change}, false, lists.front()->path}};
    }
    // The tools read every list, so a saved script whose game has only a packed one gets its own.
    const auto isBeside = [&](const GameFile* other) { return other->container == file.container; };
    if (lists.front()->packed && std::ranges::none_of(lists, isBeside) &&
        std::ranges::any_of(game.files()->copiesOf(file.path), isBeside))
        problem.fixes = {
            {{LACQUER_TR_NOOP("Start a list beside this script")}, {{{0, 0}, stem + '\n'}}, false, listPath}};
    return problem;
}

}  // namespace

Diagnostic badScriptPath(std::string_view path) {
    Message message = path.size() > longestScriptPath
                          ? Message{LACQUER_TR_NOOP("A script's path can have only %1 bytes, and '%2' has more."),
                                    longestScriptPath, path}
                          : Message{LACQUER_TR_NOOP("The game takes '%1' for a script, because its folder starts with "
                                                    "'scripts', and then cannot open it."),
                                    path};
    return {"bad-script-path", Severity::Error, {}, message.then({LACQUER_TR_NOOP("The game does not start.")})};
}

std::vector<const GameFile*> unopenableScripts(const Game& game) {
    const std::string folder{traitsOf(game.dialect()).scriptFolder};
    std::vector<const GameFile*> files = game.files()->list(folder, ".shader");
    std::erase_if(files, [&](const GameFile* file) {
        const auto slashes = std::ranges::count(file->path, '/');
        return !file->packed || file->path[folder.size()] == '/' || slashes < 1 || slashes > 2;
    });
    return files;
}

std::optional<Diagnostic> deletedByEngine(const SourceFile& source, Dialect engine) {
    if (source.file().packed || !wouldBeDeleted(source.file().path, engine))
        return std::nullopt;
    return Diagnostic{"script-deleted", Severity::Error, firstLineOf(source),
                      deletionWarning(source.file().path, engine)};
}

std::vector<Diagnostic> checkWholeFile(const Game& game, const SourceFile& source, const UsageIndex* uses) {
    std::vector<Diagnostic> problems = source.diagnostics();
    std::erase_if(problems, [](const Diagnostic& problem) { return !problem.material.empty(); });
    const std::vector<std::string> lost =
        problems.empty() ? std::vector<std::string>{} : materialsLostWith(game, source);
    // Each lists them all, so the more there are, the fewer problems are told.
    problems.resize(std::min(problems.size(), 1 + limits::problems / (1 + lost.size())));
    for (Diagnostic& problem : problems)
        problem.lostMaterials = problem.isError() ? lost : std::vector<std::string>{};

    if (std::optional<Diagnostic> problem = shadowingOf(game, source, uses))
        problems.push_back(std::move(*problem));
    if (!source.isScript())
        return problems;
    if (source.file().rank >= 0 && source.file().path.size() > longestScriptPath)
        problems.push_back(badScriptPath(source.file().path));
    if (std::optional<Diagnostic> problem = deletedByEngine(source, game.dialect()))
        problems.push_back(std::move(*problem));
    if (source.text().starts_with(byteOrderMark)) {
        const Span mark{0, static_cast<std::uint32_t>(byteOrderMark.size())};
        problems.push_back({"byte-order-mark",
                            Severity::Warning,
                            mark,
                            {LACQUER_TR_NOOP("The file starts with a byte order mark. The game on a PC skips it, but "
                                             "builds for ARM and some tools lose the whole file.")},
                            {{{LACQUER_TR_NOOP("Remove it")}, {{mark, ""}}}}});
    }
    if (std::optional<Diagnostic> problem = commentPastItsLine(*source.script()))
        problems.push_back(std::move(*problem));
    if (std::optional<Diagnostic> problem = missingFromShaderList(game, source))
        problems.push_back(std::move(*problem));
    return problems;
}

}  // namespace lacquer
