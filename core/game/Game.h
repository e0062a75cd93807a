#pragma once

#include "core/game/DefinitionIndex.h"
#include "core/game/Encoding.h"
#include "core/game/Progress.h"
#include "core/material/DrawRules.h"

#include <set>

namespace lacquer {

/// What was decided about a game when it was opened. Paths are absolute.
struct GameSetup {
    Dialect dialect{};
    /// Every image and video exists, for scripts that come without them.
    bool assumeImages = false;
    /// The folders and pk3s that lie underneath, and those that were named as inputs.
    std::vector<std::string> baseGames;
    std::vector<std::string> inputRoots;
    /// The single scripts and explicit files that were named.
    std::vector<std::string> inputFiles;
    /// The folder, pk3dir or pk3 that was named last, or else the home folder.
    std::string top;
    /// These three come from the project file.
    std::string engine;
    std::vector<std::string> disabledChecks;
    /// The other engines that the files are made for.
    std::vector<Dialect> alsoCheck;
    /// The sign by which the dialect was known, if nobody chose it.
    Message recognition;
    /// That of the files which are not UTF-8, if it was named.
    std::optional<Encoding> encoding;
};

/// Where new files go: a mod's folder, or a patch pk3 that ranks as if it lay in the strongest game folder.
struct Destination {
    std::string container;
    bool packed = false;
};

/// What the game makes of a name.
struct ResolvedMaterial {
    /// Not set for an image without a script.
    std::optional<DefinitionRef> definition;
    CompiledMaterial compiled;
};

inline constexpr std::string_view flareMaterial = "flareShader";
/// The engine compiles these for itself, in this order, before any level.
inline constexpr std::array<std::string_view, 3> startUpMaterials{"projectionShadow", flareMaterial, "sun"};

class Game;
using GamePointer = std::shared_ptr<const Game>;

/// A game's files and the index of its materials at one moment. Immutable, and so safe to share between threads: an
/// edit gives a new game that shares everything but the edited file.
class Game {
public:
    /// `edited` are the locations of the packed sources whose text does not come from `files`.
    Game(GameSetup setup, std::shared_ptr<const FileSystem> files, std::vector<Failure> problems, DefinitionIndex index,
         std::set<std::string> edited = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Fails only if the scripts together are past the limit. Other faults are in `problems()`. Sources that have not
    /// changed are shared with `last`.
    static Result<GamePointer> load(std::shared_ptr<const FileSystem> files, GameSetup setup,
                                    const Progress& progress = {}, const Game* last = nullptr);

    /// The game with this text as the file's. A file that it did not have takes its place in the engine's order.
    GamePointer withText(const GameFile& file, std::string bytes) const;
    /// The same for many files at the price of one. A text that `parsedIn` has for its file is not parsed again.
    GamePointer withTexts(std::vector<std::pair<GameFile, std::string>> texts, const Game* parsedIn = nullptr) const;
    /// The game without that script.
    GamePointer without(const GameFile& file) const;
    GamePointer without(const std::function<bool(const SourceFile&)>& isLeftOut) const;

    const GameSetup& setup() const { return m_setup; }
    Dialect dialect() const { return setup().dialect; }
    Encoding encodingOf(const SourceFile& source) const { return lacquer::encodingOf(source.text(), m_setup.encoding); }
    const DrawRules& drawRules() const;
    /// The settings, but for those that this engine does not have.
    PlayerSettings inEffect(PlayerSettings settings) const;
    const std::shared_ptr<const FileSystem>& files() const { return m_files; }
    /// Damaged pk3s, and scripts that could not be read or are not text.
    const std::vector<Failure>& problems() const { return m_problems; }

    /// Every script and explicit file, shadowed copies too, the one whose definitions win first.
    const std::vector<SourcePointer>& sources() const { return m_index.sources(); }
    /// The place in `sources()`, or -1 for another game's or revision's.
    int placeOf(const SourceFile& source) const { return m_index.placeOf(source); }
    /// Those with this path, whatever its case.
    std::vector<SourcePointer> sourcesWithPath(std::string_view path) const;
    /// Whether a packed source's text is that which `files()` gave.
    bool isAsRead(const SourceFile& source) const { return !m_edited.contains(source.file().location()); }
    /// The source with that `GameFile::location()`, or null.
    SourcePointer sourceAt(std::string_view location) const;
    /// Whether the file is one of the inputs or lies in one, as against a base game.
    bool isInput(const SourceFile& source) const;
    /// Whether it is an input's, and more than a base game's text that came along when its script was overridden.
    bool isOwn(const DefinitionRef& definition) const;
    /// Whether it is an input, and not a copy that holds nothing but such text.
    bool isOwn(const SourceFile& source) const;

    /// Whether the file itself was named, and not only the game that it is in.
    bool isNamedInput(const SourceFile& source) const;
    /// Whether a stronger source has a file of the same name.
    bool isShadowed(const SourceFile& source) const { return m_index.isShadowed(source); }

    /// For each defined name, the definition that the game uses or else the strongest one; sorted by name.
    std::vector<RankedDefinition> materials() const { return m_index.leaders(); }
    /// Every definition of the name, which ignores case; the one that the game uses, if any, comes first.
    std::vector<RankedDefinition> definitionsOf(std::string_view name) const { return m_index.definitionsOf(name); }
    /// The first of those.
    std::optional<DefinitionRef> leaderOf(std::string_view name) const { return m_index.leaderOf(name); }
    bool isDefinedTwice(std::string_view name) const { return m_index.isDefinedTwice(name); }
    std::size_t countDefinitionsOf(std::string_view name) const { return m_index.countOf(name); }
    Standing standingOf(const DefinitionRef& definition) const { return m_index.standingOf(definition); }
    /// The definition that the game uses for a request from a level, model or skin, whose extension is ignored.
    std::optional<DefinitionRef> find(std::string_view request, Usage usage = Usage::Any) const;

    /// Options that look images and videos up in this game. They must not outlive it.
    CompileOptions compileOptions(Usage usage = Usage::Any, const PlayerSettings& settings = {}) const;
    /// Compiles a definition alone, with this game's images, whether or not the game uses it.
    CompiledMaterial compile(const DefinitionRef& definition, Usage usage = Usage::Any,
                             const PlayerSettings& settings = {}) const;
    /// Compiles the definition that answers the request, or else the image of that name. With neither, the verdict
    /// is `MissingImage`. `findLoaded` is asked for the images that have no file.
    ResolvedMaterial resolve(std::string_view request, Usage usage, const PlayerSettings& settings = {},
                             const FileFinder& findLoaded = {}) const;

private:
    CompiledMaterial compileWith(const DefinitionRef& definition, const CompileOptions& options) const;

    GameSetup m_setup;
    std::shared_ptr<const FileSystem> m_files;
    std::vector<Failure> m_problems;
    DefinitionIndex m_index;
    std::set<std::string> m_edited;
    std::vector<ImageLoad> m_startUpImages;
};

/// The definition that the game uses for exactly this name, even if the name has a dot in it.
std::optional<DefinitionRef> usedDefinition(const Game& game, const DefinitionOutline& named);

}  // namespace lacquer
