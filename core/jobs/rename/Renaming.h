#pragma once

#include "core/game/Game.h"
#include "core/jobs/rename/NameRole.h"

namespace lacquer {

/// Decides which names and files change. A name follows what it finds: one that finds something in a pk3 or a base
/// game stays, even inside a folder that is renamed.
class Renaming {
public:
    /// Fails if there is nothing of the user's own by the old name, or if the new one is unsound or taken.
    static Result<Renaming> make(const Game& game, std::string_view from, std::string_view to);

    /// Whether it is a loose file of the inputs.
    bool isOwn(const GameFile& file) const;

    /// The name as it is to be written. Fails if it would then not find the same.
    Result<std::string> of(std::string_view name, NameRole role) const;
    /// Where one of the user's own files goes.
    std::string pathOf(const GameFile& file) const;

    /// A folder's script is named after it, and stays so unless that could change which definitions win.
    struct ScriptName {
        std::string from;
        std::string to;
    };
    const std::optional<ScriptName>& scriptName() const { return m_scriptName; }

private:
    enum class Kind { Material, Image, Folder };

    explicit Renaming(const Game& game) : m_game{&game} {}

    Result<> chooseKind(std::string_view from, std::string_view to);
    void addImagesThatBelong(bool withSkyBox);
    void chooseScriptName();
    Result<> checkNewNames(bool mayJoinDefinition) const;

    bool changesOnlyCase() const;
    bool isOwn(const DefinitionRef& definition) const;
    bool hasOwnDefinition(std::string_view name) const;
    bool hasImage(std::string_view name) const;
    bool hasOwnImage(std::string_view name) const;
    bool isScriptOfFolder(const GameFile& file) const;

    /// What follows the old name, if the name starts with it.
    std::optional<std::string> restOf(std::string_view name) const;
    bool follows(std::string_view name, const std::string& rest, NameRole role) const;
    bool imageFollows(std::string_view name, const std::string& rest) const;
    Result<std::string> ofSkyBox(std::string_view name) const;
    std::string respelled(std::string_view name) const;

    const Game* m_game;
    Kind m_kind = Kind::Material;
    /// As `searchKey` gives it. Neither has an extension or ends in a slash.
    std::string m_from;
    std::string m_to;
    /// The endings of the images that move, outside a folder.
    std::vector<std::string> m_imageEndings;
    std::optional<ScriptName> m_scriptName;
};

}  // namespace lacquer
