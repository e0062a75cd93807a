#include "core/jobs/override/ShaderList.h"

#include <algorithm>

namespace lacquer {

std::string shaderListEntry(const GameFile& script) {
    return std::string{withoutExtension(fileNameOf(script.path))};
}

bool isOnShaderList(const Game& game, const GameFile& script) {
    const std::string entry = shaderListEntry(script);
    const auto namesIt = [&](const Token& word) {
        return equalsIgnoringCase(word.text, entry) || equalsIgnoringCase(word.text, entry + ".shader");
    };
    return std::ranges::any_of(game.files()->copiesOf(shaderListPath(game.dialect())), [&](const GameFile* list) {
        const Result<std::string> bytes = game.files()->read(*list, limits::scriptBytes);
        return !bytes || std::ranges::any_of(parseScript(*bytes)->tokens, namesIt);
    });
}

Replacement addToShaderList(std::string_view list, const std::string& entry) {
    const std::shared_ptr<const SyntaxTree> words = parseScript(std::string{list});
    for (const ScriptComment& comment : words->comments) {
        const std::string_view text = comment.span.in(list);
        if (equalsIgnoringCase(text.substr(std::min(text.find_first_not_of("/ \t"), text.size())), entry))
            return {comment.span, entry};
    }
    const auto end = static_cast<std::uint32_t>(list.size());
    const std::string ending{usualLineEnding(list)};
    return {{end, end}, (list.empty() || list.ends_with('\n') ? "" : ending) + entry + ending};
}

std::optional<FileChange> listScript(const Game& game, const GameFile& script) {
    if (isOnShaderList(game, script))
        return std::nullopt;
    const GameFile fresh{.path = shaderListPath(game.dialect()), .container = script.container};
    const std::vector<const GameFile*> lists = game.files()->copiesOf(fresh.path);
    const auto own = std::ranges::find(lists, script.container, &GameFile::container);
    if (own != lists.end()) {
        const Result<std::string> old = game.files()->read(**own, limits::scriptBytes);
        return old ? std::optional{FileChange{(*own)->location(),
                                              applyEdit(*old, {addToShaderList(*old, shaderListEntry(script))}),
                                              unchangedSince(*old)}}
                   : std::nullopt;
    }
    // Some tools read only the strongest list, and a first list would hide every script that it does not name.
    std::string text;
    if (lists.empty()) {
        for (const GameFile* other : game.files()->engineList(traitsOf(game.dialect()).scriptFolder, ".shader"))
            text += equalsIgnoringCase(other->path, script.path) ? "" : shaderListEntry(*other) + '\n';
    } else if (const Result<std::string> hidden = game.files()->read(*lists.front(), limits::scriptBytes)) {
        text = *hidden;
    }
    return FileChange{fresh.location(), applyEdit(text, {addToShaderList(text, shaderListEntry(script))}),
                      unchangedSince(std::nullopt)};
}

}  // namespace lacquer
