#pragma once

#include "core/jobs/checks/AssetFacts.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/needs/LevelNeeds.h"

namespace lacquer {

/// A name by which the game comes to a file.
struct FileUse {
    /// As it is written.
    std::string name;
    /// `Material` for an image whose name is known only in small letters.
    Asset asset = Asset::Image;
    Namer namer;
    bool inLevel = false;
};

/// What the checks of one game share: what they have found, and which files the game is known to open.
class AssetReport {
public:
    AssetReport(const Game& game, const CheckOptions& options, AssetFacts& facts)
        : game{game}, files{*game.files()}, rules{releaseRulesOf(game.dialect())}, options{options}, facts{facts} {}

    /// Whether a file, pk3 or folder is one that the user has asked about.
    bool isInScope(std::string_view location) const;
    /// The used copies of that ending which are in scope and can be read.
    std::vector<const GameFile*> filesInScope(std::string_view suffix = {}) const;
    /// For a file whose package has the fault, which has been told.
    void passOver(const GameFile& file) { m_passedOver.insert(&file); }
    bool isPassedOver(const GameFile& file) const { return m_passedOver.contains(&file); }

    /// Each sentence is told once for a file. The result lasts until the next is added.
    Problem& add(const GameFile& file, Severity severity, std::string_view id, Message message);
    /// At the place where something is named.
    Problem& add(const Namer& place, Severity severity, std::string_view id, Message message);
    std::vector<Problem> take() { return std::move(m_problems); }

    void addUse(const GameFile& file, FileUse use);
    /// For each file that the engine opens in looking for that image.
    void addImageUse(const FileUse& use);
    /// One for each spelling.
    const std::vector<FileUse>& usesOf(const GameFile& file) const;

    const Game& game;
    const FileSystem& files;
    const ReleaseRules& rules;
    const CheckOptions& options;
    AssetFacts& facts;

private:
    mutable std::optional<std::vector<const GameFile*>> m_inScope;
    std::vector<Problem> m_problems;
    Problem m_repeated;
    std::set<std::string> m_said;
    std::set<const GameFile*> m_passedOver;
    std::map<const GameFile*, std::vector<FileUse>> m_uses;
};

/// Replaces the bytes of a loose file with what `mended` makes of them. Nothing for a packed one.
std::optional<Repair> repairOf(const AssetReport& report, const GameFile& file, Message title,
                               std::function<Result<std::string>(const std::string& bytes)> mended);

/// Up to five of them, and how many more there are.
std::string someOf(const std::set<std::string>& names);

}  // namespace lacquer
