#include "core/jobs/rename/NamesInText.h"

#include "core/game/ProjectFile.h"
#include "core/game/SourceFile.h"
#include "core/game/files/FileSystem.h"
#include "core/game/files/Paths.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/material/explicit/TomlTokens.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view facePrefix = "textures/";

/// Collects the changes to names that are slices of one text.
class NameEdits {
public:
    NameEdits(std::string_view text, const Renamer& rename) : m_text{text}, m_rename{rename} {}

    void add(Replacement replacement) { m_edit.push_back(std::move(replacement)); }

    void replace(std::string_view part, std::string with) {
        const auto begin = static_cast<std::uint32_t>(part.data() - m_text.data());
        if (with != part)
            add({{begin, begin + static_cast<std::uint32_t>(part.size())}, std::move(with)});
    }

    void follow(std::string_view name, NameRole role) { replace(name, m_rename(name, role)); }

    void followWithoutPrefix(std::string_view name) {
        const std::string renamed = m_rename(std::string{facePrefix}.append(name), NameRole::Face);
        if (searchKey(renamed).starts_with(facePrefix))
            replace(name, renamed.substr(facePrefix.size()));
    }

    /// Skins join two names with a comma, and a level's remaps with a semicolon.
    void followPaths(std::string_view word) {
        for (std::size_t at = 0; at < word.size();) {
            const std::string_view name = word.substr(at, word.find_first_of(",;", at) - at);
            if (name.find_first_of("/\\") != std::string_view::npos || (at > 0 && word[at - 1] == ','))
                follow(name, NameRole::Any);
            at += name.size() + 1;
        }
    }

    TextEdit result() { return std::move(m_edit); }

private:
    std::string_view m_text;
    const Renamer& m_rename;
    TextEdit m_edit;
};

std::optional<NameRole> roleOfArgument(ArgumentKind kind, std::string_view word) {
    if (kind == ArgumentKind::Image || kind == ArgumentKind::Images)
        return NameRole::Image;
    if (kind == ArgumentKind::SkyBox)
        return NameRole::SkyBox;
    if (kind == ArgumentKind::MaterialName)
        return NameRole::Material;
    if (word.find_first_of("/\\") == std::string_view::npos)
        return std::nullopt;
    // After another engine's keyword, a path with an extension is a file and no material.
    return withoutExtension(word) != word ? NameRole::Image : NameRole::Any;
}

class ScriptNames {
public:
    ScriptNames(const SyntaxTree& tree, const Renamer& rename)
        : m_tree{tree}, m_rename{rename}, m_edits{tree.text, rename} {}

    TextEdit renames() {
        for (const ScriptDefinition& definition : m_tree.definitions) {
            keepOwnImage(definition, follow(*definition.name, NameRole::Definition));
            followBlock(definition.body);
            for (const Block& stage : definition.stages)
                followBlock(stage);
        }
        return m_edits.result();
    }

    TextEdit renamesInLines() {
        for (const ScriptDefinition& definition : m_tree.definitions)
            followBlock(definition.body);
        return m_edits.result();
    }

private:
    std::string follow(const Token& token, NameRole role) {
        std::string name = m_rename(token.text, role);
        const std::string_view written = token.span.in(m_tree.text);
        const std::size_t at = written.find(token.text);
        if (name != token.text)
            m_edits.replace(at != std::string_view::npos ? written.substr(at, token.text.size()) : written, name);
        return name;
    }

    void followBlock(const Block& block) {
        for (const Directive& line : block.directives) {
            const Keyword* keyword = line.keyword != nullptr ? line.keyword : findKeywordAnywhere(line.word().text);
            std::vector kinds(line.arguments().size(), ArgumentKind::Text);
            for (const BoundArgument& bound : keyword != nullptr
                                                  ? bindArguments(*keyword, line.arguments(), m_tree.dialect)
                                                  : std::vector<BoundArgument>{}) {
                for (const Token& token : bound.tokens)
                    kinds[static_cast<std::size_t>(&token - line.arguments().data())] = bound.argument->kind;
            }
            for (std::size_t i = 0; i < kinds.size(); ++i) {
                if (const std::optional<NameRole> role = roleOfArgument(kinds[i], line.arguments()[i].text))
                    follow(line.arguments()[i], *role);
            }
        }
    }

    void keepOwnImage(const ScriptDefinition& definition, std::string_view newName) {
        const std::string_view name = definition.name->text;
        if (equalsIgnoringCase(m_rename(name, NameRole::OwnImage), newName))
            return;
        for (Replacement& named : nameImplicitImages(definition, m_rename(name, NameRole::Image)))
            m_edits.add(std::move(named));
        // The image decides the size of the texture on a face.
        if (!hasEditorImage(definition) && startsWithIgnoringCase(name, facePrefix))
            m_edits.add(
                addLineTo(m_tree, definition, definition.body, "qer_editorimage " + m_rename(name, NameRole::Image)));
    }

    const SyntaxTree& m_tree;
    const Renamer& m_rename;
    NameEdits m_edits;
};

struct TomlString {
    /// The last part of the nearest key before it.
    std::string_view key;
    /// Without its quotes.
    std::string_view written;
    bool hasEscapes = false;
};

TomlString unquoted(std::string_view key, std::string_view text) {
    const bool hasEscapes = text.front() == '"';
    const std::string_view quotes = text.substr(0, text.starts_with(std::string(3, text.front())) ? 3 : 1);
    text.remove_prefix(quotes.size());
    if (text.ends_with(quotes))
        text.remove_suffix(quotes.size());
    // A line break straight after three quotes is no part of the value.
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.starts_with('\n') ? 1 : 0);
    return {key, text, hasEscapes};
}

/// It goes by tokens, so that a file with a mistake follows too.
std::vector<TomlString> stringsOfToml(std::string_view text) {
    std::vector<TomlString> strings;
    std::string_view key;
    std::uint32_t from = 0;
    TomlToken last;
    while (const std::optional<TomlToken> token = nextTomlToken(text, from)) {
        if (token->kind == TomlToken::Kind::String) {
            strings.push_back(unquoted(key, token->span.in(text)));
        } else if (token->span.in(text) == "=" && last.kind == TomlToken::Kind::String) {
            key = strings.back().written;
            strings.pop_back();
        } else if (token->span.in(text) == "=") {
            key = last.span.in(text).substr(last.span.in(text).rfind('.') + 1);
        }
        last = *token;
    }
    return strings;
}

constexpr std::string_view tomlEscapes = "\\\"tn";
constexpr std::string_view tomlEscaped = "\\\"\t\n";

/// `change` gets a key and its text. A text with rarer escapes holds no name that a game could find.
TextEdit
changesOfTomlStrings(std::string_view text,
                     const std::function<std::string(std::string_view key, const std::string& value)>& change) {
    TextEdit edit;
    for (const auto& [key, written, hasEscapes] : stringsOfToml(text)) {
        std::string value;
        bool isPlain = true;
        for (std::size_t i = 0; i < written.size() && isPlain; ++i) {
            const bool isEscape = hasEscapes && written[i] == '\\' && i + 1 < written.size();
            const std::size_t kind = isEscape ? tomlEscapes.find(written[++i]) : 0;
            isPlain = kind != std::string_view::npos;
            value += isEscape && isPlain ? tomlEscaped[kind] : written[i];
        }
        const std::string changed = isPlain ? change(key, value) : value;
        if (changed == value)
            continue;
        std::string encoded;
        for (const char c : changed) {
            const std::size_t kind = hasEscapes ? tomlEscaped.find(c) : std::string_view::npos;
            encoded += kind != std::string_view::npos ? std::string{'\\', tomlEscapes[kind]} : std::string{c};
        }
        const auto begin = static_cast<std::uint32_t>(written.data() - text.data());
        edit.push_back({{begin, begin + static_cast<std::uint32_t>(written.size())}, std::move(encoded)});
    }
    return edit;
}

/// The map compiler's keys for cel shading and terrain.
bool leavesOutPrefix(std::string_view key, std::string_view value) {
    const std::string name = asciiLower(key);
    return (name == "_celshader" || name == "_cs" || name == "_shader" || name == "shader") &&
           !startsWithIgnoringCase(value, facePrefix) && !startsWithIgnoringCase(value, "models/");
}

std::string renamedInToolLine(const std::string& line, Dialect dialect, const Renamer& rename) {
    const std::string head = "m\n{\n";
    const std::string tail = "\n}";
    const auto tree = parseScript(head + line + tail, dialect);
    const std::string script = applyEdit(tree->text, ScriptNames{*tree, rename}.renamesInLines());
    return script.substr(head.size(), script.size() - head.size() - tail.size());
}

}  // namespace

TextRenames renamesForKindOf(const GameFile& file) {
    const auto hasEnding = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](std::string_view one) { return endsWithIgnoringCase(file.path, one); });
    };
    if (hasEnding({".skin", ".ent", ".script", ".efx", ".particle", ".trail", ".menu"}))
        return renamesInGameText;
    // No game reads these from a pk3.
    if (file.packed)
        return {};
    if (file.path == projectFileName)
        return renamesInProjectFile;
    if (hasEnding({".scene.toml"}))
        return renamesInScene;
    if (hasEnding({".map", ".pfb"}))
        return renamesInMapSource;
    return hasEnding({".ase", ".obj", ".mtl"}) ? renamesInModelSource : TextRenames{};
}

TextEdit renamesInSource(const SourceFile& source, Dialect dialect, const Renamer& rename) {
    return source.isScript() ? renamesInScript(*source.script(), rename)
                             : renamesInExplicitFile(source.text(), dialect, rename);
}

TextEdit renamesInScript(const SyntaxTree& script, const Renamer& rename) {
    return ScriptNames{script, rename}.renames();
}

TextEdit renamesInExplicitFile(std::string_view text, Dialect dialect, const Renamer& rename) {
    return changesOfTomlStrings(text, [&](std::string_view key, const std::string& value) {
        if (key == "tools")
            return renamedInToolLine(value, dialect, rename);
        if (key == "path" || key == "paths" || key == "box")
            return rename(value, NameRole::Image);
        if (key == "material")
            return rename(value, NameRole::Material);
        return key == "name" ? rename(value, NameRole::Definition) : value;
    });
}

TextEdit renamesInScene(std::string_view text, const Renamer& rename) {
    return changesOfTomlStrings(text, [&](std::string_view key, const std::string& value) {
        if (key == "material" || key == "sky")
            return rename(value, NameRole::Material);
        return key == "model" || key == "skin" || key == "sound" ? rename(value, NameRole::File) : value;
    });
}

TextEdit renamesInProjectFile(std::string_view text, const Renamer& rename) {
    return changesOfTomlStrings(text, [&](std::string_view key, const std::string& value) {
        if (key != "pack_add" && key != "pack_exclude")
            return value;
        const bool isOneImage = isImagePath(value) && value.find_first_of("*{") == std::string::npos;
        return rename(value, isOneImage ? NameRole::Image : NameRole::File);
    });
}

TextEdit renamesInMapSource(std::string_view text, const Renamer& rename) {
    NameEdits edits{text, rename};
    const std::vector<TextWord> words = wordsOfGameText(text);
    int depth = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i].text;
        const std::string_view previous = i > 0 ? words[i - 1].text : "";
        const bool isQuoted = words[i].span.begin > 0 && text[words[i].span.begin - 1] == '"';
        const bool opensPatch = i > 1 && previous == "{" && startsWithIgnoringCase(words[i - 2].text, "patchDef");
        const bool isOnFace = depth >= 2 && (previous.ends_with(')') || opensPatch) && word.find_first_of("()") != 0;
        if (!isQuoted && (word == "{" || word == "}"))
            depth += word == "{" ? 1 : -1;
        else if (isQuoted ? leavesOutPrefix(previous, word) : isOnFace)
            edits.followWithoutPrefix(word);
        else if (isQuoted)
            edits.followPaths(word);
    }
    return edits.result();
}

TextEdit renamesInGameText(std::string_view text, const Renamer& rename) {
    NameEdits edits{text, rename};
    for (const TextWord& word : wordsOfGameText(text))
        edits.followPaths(word.text);
    return edits.result();
}

TextEdit renamesInModelSource(std::string_view text, const Renamer& rename) {
    NameEdits edits{text, rename};
    for (const TextWord& word : wordsOfGameText(text)) {
        const std::string key = '/' + searchKey(word.text);
        const std::size_t start = std::min(key.find("/textures/"), key.find("/models/"));
        edits.followPaths(word.text.substr(start != std::string::npos ? start : 0));
    }
    return edits.result();
}

TextEdit renamesInShaderList(std::string_view text, std::string_view script, std::string_view newName) {
    TextEdit edit;
    for (const TextWord& word : wordsOfGameText(text)) {
        if (equalsIgnoringCase(word.text, script) || equalsIgnoringCase(word.text, std::string{script} + ".shader"))
            edit.push_back(
                {{word.span.begin, word.span.begin + static_cast<std::uint32_t>(script.size())}, std::string{newName}});
    }
    return edit;
}

}  // namespace lacquer
