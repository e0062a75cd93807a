#include "core/jobs/pack/SetChoice.h"

#include "core/jobs/needs/Pattern.h"
#include "core/jobs/pack/BaseGame.h"

#include <algorithm>
#include <set>

namespace lacquer {

bool namesSetFolder(std::string_view name) {
    return searchKey(name).starts_with("textures/");
}

std::vector<std::string> setFoldersOf(const Game& game) {
    std::set<std::string> folders;
    const auto add = [&](std::string_view name) {
        const std::string key = searchKey(name);
        if (const std::size_t end = key.find('/', key.find('/') + 1); namesSetFolder(key) && end != std::string::npos)
            folders.insert(key.substr(0, end));
    };
    for (const GameFile* file : game.files()->list("textures/")) {
        if (isImagePath(file->path) && !workingCopyOf(*game.files(), file->path)->packed)
            add(file->path);
    }
    for (const SourcePointer& source : game.sources()) {
        if (source->file().packed)
            continue;
        for (const DefinitionOutline& definition : source->definitions())
            add(definition.name);
    }
    return {folders.begin(), folders.end()};
}

SetChoice chooseSet(const Game& game, const std::string& name) {
    const FileSystem& files = *game.files();
    const auto isInside = [&](std::string_view path) { return searchKey(path).starts_with(name + '/'); };
    std::vector<const GameFile*> own;
    for (const GameFile* file : files.list(name + '/')) {
        if (!isSystemLeftover(file->path))
            own.push_back(workingCopyOf(files, file->path));
    }
    for (const SourcePointer& source : game.sources()) {
        if (std::ranges::any_of(source->definitions(), isInside, &DefinitionOutline::name))
            own.push_back(&source->file());
    }
    own = filesAtWork(files, std::move(own));

    SetChoice choice{.first = own.empty() ? nullptr : own.front()};
    for (const GameFile* file : own) {
        if (const SourcePointer source = game.sourceAt(file->location())) {
            for (const DefinitionOutline& definition : source->definitions()) {
                if (isInside(definition.name))
                    choice.contents.materials.push_back(definition.name);
            }
        } else if (files.readsImage(file->path) || endsWithIgnoringCase(file->path, ".txt") ||
                   endsWithIgnoringCase(file->path, ".md")) {
            choice.contents.files.push_back(file->path);
        } else {
            choice.leftOut.push_back(
                {file->path, {LACQUER_TR_NOOP("Neither an image that the game reads nor a text")}});
        }
    }
    return choice;
}

}  // namespace lacquer
