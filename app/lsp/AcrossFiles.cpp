#include "app/lsp/Features.h"
#include "app/lsp/Positions.h"
#include "core/editing/text/References.h"
#include "core/host/DiskFile.h"
#include "core/jobs/rename/Rename.h"

#include <nlohmann/json.hpp>

#include <set>

namespace lacquer::lsp {
namespace {

constexpr const char* useTheCommand = "Lacquer's window and `lacquer-cli rename` can do that.";

Result<WrittenName> nameToRename(const Request& request) {
    const std::optional<WrittenName> name = nameAt(*request.document.game, *request.document.source, request.caret());
    if (!name)
        return Failure{"Only the name of a material or an image can be renamed."};
    if (request.document.source->file().rank < 0)
        return Failure{"This file is in no game's folder of scripts, so nothing could follow a new name."};
    return *name;
}

Result<Json> textChangeOf(const RenamedFile& renamed, const Request& request) {
    const Game& game = *request.document.game;
    const SourcePointer source = game.sourceAt(renamed.file.location());
    const Result<std::string> text = source ? Result{std::string{source->text()}} : game.files()->read(renamed.file);
    if (!text)
        return text.failure();
    // An editor that opens it as UTF-8 would save other characters.
    if (!isUtf8(*text))
        return Failure{Message{"%1 has to change too, but it is not UTF-8.", renamed.file.path}.then(useTheCommand)};
    const std::string uri =
        request.documents.openUriOf(renamed.file).value_or(uriOfPath(toQString(renamed.file.location())));
    // A pk3dir is a game of its own, whose unsaved text the game around it does not have.
    if (const Result<Snapshot> open = request.documents.snapshot(uri); open && open->source->text() != *text)
        return Failure{{"Save %1 first: it has to change too.", renamed.file.location()}};
    const LineIndex lines{*text};
    return Json{{"textDocument", {{"uri", uri}, {"version", nullptr}}},
                {"edits", Positions{*text, lines}.editsOf(renamed.edit)}};
}

void warnOfLeftBehind(const RenamePlan& plan, RenameReach reach, const Request& request) {
    constexpr std::size_t mostTold = 3;
    std::vector<Message> reasons;
    for (const RenamedFile& renamed : plan.files) {
        if (renamed.edit.empty() && !renamed.names.empty())
            reasons.push_back(whyLeftBehind(renamed, renamed.file.path));
    }
    const bool hasBinaries = !reasons.empty();
    for (const RenamedFile& left : plan.leftBehind)
        reasons.push_back(whyLeftBehind(left, left.file.location()));
    if (const std::size_t count = reasons.size(); count > mostTold) {
        reasons.resize(mostTold);
        reasons.emplace_back("Nor can %1 more.", count - mostTold);
    }
    if (reach == RenameReach::LooseFiles)
        reasons.emplace_back("Files in pk3s cannot follow, and this game has too many to search here. "
                             "`lacquer-cli rename --dry-run` lists those that have a name.");
    if (reasons.empty())
        return;
    Message message = reasons.front();
    for (std::size_t i = 1; i < reasons.size(); ++i)
        message.then(reasons[i]);
    if (hasBinaries)
        message.then("A text editor cannot change levels and models: compile them again, or undo this and use "
                     "Lacquer's window or `lacquer-cli rename`.");
    request.warn(message);
}

}  // namespace

Json references(const Request& request) {
    constexpr std::size_t mostFiles = 200;
    constexpr std::size_t mostInAFile = 500;
    const Game& game = *request.document.game;
    const std::optional<WrittenName> name = nameAt(game, *request.document.source, request.caret());
    if (!name)
        return nullptr;
    const bool withDefinitions = request.parameters.value(Json::json_pointer{"/context/includeDeclaration"}, true);
    Json locations = Json::array();
    for (const References& found : referencesTo(game, name->name, withDefinitions, mostFiles)) {
        const Result<std::string> uri =
            found.source ? request.documents.uriOf(game, *found.source) : uriOfPath(toQString(found.file.location()));
        const LineIndex lines{found.text};
        const Positions positions = found.source ? Positions{*found.source} : Positions{found.text, lines};
        for (std::size_t i = 0; uri && i < std::min(found.spans.size(), mostInAFile); ++i)
            locations.push_back({{"uri", *uri}, {"range", positions.rangeOf(found.spans[i])}});
    }
    return locations;
}

Result<Json> prepareRename(const Request& request) {
    const Result<WrittenName> name = nameToRename(request);
    if (!name)
        return name.failure();
    const SourceFile& source = *request.document.source;
    // Renaming converts no image, so its extension is not offered.
    const std::string_view stem = withoutExtension(name->span.in(source.text()));
    return Json{{"range", Positions{source}.rangeOf(name->span)}, {"placeholder", toUtf8(stem)}};
}

Result<Json> renameEdit(const Request& request) {
    const Result<WrittenName> name = nameToRename(request);
    if (!name)
        return name.failure();
    constexpr std::size_t mostPackagesSearched = 200;
    // A pasted copy in an untitled tab would count as the material, and keep the image from moving.
    const auto isDraft = [](const SourceFile& source) { return source.file().container.empty(); };
    const GamePointer withoutDrafts = request.document.game->without(isDraft);
    const Game& game = *withoutDrafts;
    const RenameReach reach =
        game.files()->containers().size() > mostPackagesSearched ? RenameReach::LooseFiles : RenameReach::AllFiles;
    const Result<RenamePlan> plan =
        planRename(game, name->name, request.parameters.at("newName").get<std::string>(), {}, reach);
    if (!plan)
        return plan.failure();
    Json changes = Json::array();
    for (const RenamedFile& renamed : plan->files) {
        if (!renamed.edit.empty()) {
            Result<Json> change = textChangeOf(renamed, request);
            if (!change)
                return change;
            changes.push_back(std::move(*change));
        }
    }
    Json byUri = Json::object();
    for (const Json& change : changes)
        byUri[change["textDocument"]["uri"].get<std::string>()] = change["edits"];
    for (const RenamedFile& renamed : plan->files) {
        if (renamed.path == renamed.file.path)
            continue;
        if (!request.movesFiles)
            return Failure{
                Message{"%1 has to move, and this editor cannot move files.", renamed.file.path}.then(useTheCommand)};
        changes.push_back({{"kind", "rename"},
                           {"oldUri", uriOfPath(toQString(renamed.file.location()))},
                           {"newUri", uriOfPath(toQString(pathBelow(renamed.file.container, renamed.path)))}});
    }
    warnOfLeftBehind(*plan, reach, request);
    return request.movesFiles ? Json{{"documentChanges", changes}} : Json{{"changes", byUri}};
}

Json workspaceSymbols(Documents& documents, const Json& parameters) {
    constexpr std::size_t mostOfAKind = 100;
    constexpr int classKind = 5;
    const auto query = parameters.at("query").get<std::string>();
    Json symbols = Json::array();
    // Mods share their base game.
    std::set<std::pair<std::string, int>> seen;
    for (const GamePointer& game : documents.games()) {
        for (const DefinitionRef& definition : definitionsMatching(*game, query, mostOfAKind)) {
            const SourceFile& source = *definition.source;
            if (definition.name().empty() || (query.empty() && source.file().packed) ||
                !seen.emplace(source.file().location(), definition.index).second)
                continue;
            if (const Result<std::string> uri = documents.uriOf(*game, source)) {
                const Json range = Positions{source}.rangeOf(definition.outline().nameSpan);
                symbols.push_back({{"name", toUtf8(definition.name())},
                                   {"kind", classKind},
                                   {"containerName", toUtf8(fileNameOf(source.file().container))},
                                   {"location", {{"uri", *uri}, {"range", range}}}});
            }
        }
    }
    return symbols;
}

}  // namespace lacquer::lsp
