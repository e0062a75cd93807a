#include "core/jobs/rename/Renaming.h"

#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/rename/NamesInBinaries.h"
#include "core/jobs/sets/Companions.h"
#include "core/script/DialectRelease.h"

#include <algorithm>

namespace lacquer {
namespace {

std::size_t leadingSlashesOf(std::string_view name) {
    return std::min(name.find_first_not_of("/\\"), name.size());
}

std::string_view withoutLeadingSlashes(std::string_view name) {
    return name.substr(leadingSlashesOf(name));
}

std::string typedName(std::string_view name) {
    std::string path{name.substr(0, name.find_last_not_of("/\\") + 1)};
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// A word of a script and a path on any system, which stays inside the game.
bool isSoundName(std::string_view name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789_+@#~!&-./";
    const std::string framed = '/' + asciiLower(name) + '/';
    return framed.find_first_not_of(letters) == std::string::npos &&
           std::ranges::none_of(std::array{"//", "/.", "./", ".."},
                                [&](const char* part) { return framed.find(part) != std::string::npos; });
}

bool isAtMostAnExtension(std::string_view rest) {
    return rest.empty() || (rest.front() == '.' && rest.find_first_of("./", 1) == std::string_view::npos);
}

Failure nameTaken(std::string_view name, const GameFile& by) {
    return {{LACQUER_TR_NOOP("The name %1 is taken by %2."), name, by.location()}};
}

Failure notOwn(std::string_view name, const GameFile& file) {
    return {{LACQUER_TR_NOOP("%1 comes from %2, which is not one of your loose files."), name, file.location()}};
}

}  // namespace

Result<Renaming> Renaming::make(const Game& game, std::string_view from, std::string_view to) {
    Renaming renaming{game};
    if (const Result<> chosen = renaming.chooseKind(from, to); !chosen)
        return chosen.failure();
    const std::string& name = renaming.m_to;
    if (!isSoundName(name) || (renaming.m_kind == Kind::Material && withoutExtension(name) != name))
        return Failure{{LACQUER_TR_NOOP("'%1' cannot be the name: it must be a path like textures/castle/wall, without "
                                        "spaces. A material's has no dot."),
                        to}};
    // To the game such a name stays what it was, so it cannot be taken.
    if (renaming.changesOnlyCase())
        return renaming;
    if (renaming.m_kind == Kind::Folder)
        renaming.chooseScriptName();
    if (const Result<> free = renaming.checkNewNames(isImagePath(from)); !free)
        return free.failure();
    return renaming;
}

Result<> Renaming::chooseKind(std::string_view from, std::string_view to) {
    const FileSystem& files = *m_game->files();
    const std::string old = typedName(from);
    const bool saysFolder = old.size() < from.size();
    const bool saysImage = !saysFolder && isImagePath(old);
    m_from = searchKey(saysImage ? imageStemOf(old) : old);
    m_to = typedName(to);
    const std::vector<RankedDefinition> definitions = m_game->definitionsOf(m_from);
    if (!saysFolder && !saysImage && !definitions.empty()) {
        if (!hasOwnDefinition(m_from))
            return notOwn(old, definitions.front().definition.source->file());
        if (isOwn(definitions.front().definition))
            addImagesThatBelong(true);
        return {};
    }

    m_kind = Kind::Image;
    addImagesThatBelong(!saysImage);
    if (!saysFolder && !m_imageEndings.empty()) {
        if (saysImage && isImagePath(m_to) && !endsWithIgnoringCase(m_to, old.substr(m_from.size())))
            return Failure{{LACQUER_TR_NOOP("Renaming does not convert an image, so %1 keeps its extension."), old}};
        m_to = std::string{imageStemOf(m_to)};
        return {};
    }
    if (!saysFolder && hasImage(old))
        return notOwn(old, *files.imageCandidates(old).front());

    m_kind = Kind::Folder;
    m_from = searchKey(old);
    const std::vector<const GameFile*> inside = files.list(m_from + '/');
    const bool isSearched = m_from.find('/') == std::string::npos &&
                            (m_from == "maps" || m_from == "textures" || m_from == "models" ||
                             std::ranges::any_of(m_game->sources(), [&](const SourcePointer& source) {
                                 return restOf(source->file().path).value_or("").starts_with('/');
                             }));
    if (isSearched)
        return Failure{{LACQUER_TR_NOOP("The game looks for its files in %1, so that folder keeps its name."), old}};
    const auto isOwnInside = [&](const RankedDefinition& material) {
        const std::string& name = material.definition.name();
        return restOf(name).value_or("").starts_with('/') && hasOwnDefinition(name);
    };
    if (std::ranges::any_of(inside, [&](const GameFile* file) { return isOwn(*file); }) ||
        std::ranges::any_of(m_game->materials(), isOwnInside))
        return {};
    if (!inside.empty())
        return notOwn(old, *inside.front());
    return Failure{{LACQUER_TR_NOOP("The game has no material, image or folder named %1."), from}};
}

/// The engine finds these by the name, so no file says where they have gone.
void Renaming::addImagesThatBelong(bool withSkyBox) {
    const auto isOwnImage = [&](std::string_view ending) { return hasOwnImage(m_from + std::string{ending}); };
    if (withSkyBox && std::ranges::all_of(std::span{skyFaceEndings}.first(4), isOwnImage))
        m_imageEndings.assign(skyFaceEndings.begin(), skyFaceEndings.end());
    if (!isOwnImage(""))
        return;
    m_imageEndings.emplace_back();
    for (const ImageCompanion& companion : releaseRulesOf(m_game->dialect()).imageCompanions)
        m_imageEndings.insert(m_imageEndings.end(), companion.suffixes.begin(), companion.suffixes.end());
}

void Renaming::chooseScriptName() {
    if (folderOf(m_from) != "textures" || !equalsIgnoringCase(folderOf(m_to), "textures"))
        return;
    m_scriptName = {std::string{fileNameOf(m_from)}, std::string{fileNameOf(m_to)}};
    const FileSystem& files = *m_game->files();
    const auto isAlone = [&](const DefinitionOutline& one) { return m_game->definitionsOf(one.name).size() == 1; };
    const auto couldChangeWinners = [&](const SourcePointer& source) {
        const GameFile& file = source->file();
        return isScriptOfFolder(file) &&
               (!isOwn(file) || files.copiesOf(file.path).size() != 1 || files.find(pathOf(file)) != nullptr ||
                source->hasBrokenBraces() || !std::ranges::all_of(source->definitions(), isAlone));
    };
    const auto isItsScript = [&](const SourcePointer& source) { return isScriptOfFolder(source->file()); };
    if (std::ranges::none_of(m_game->sources(), isItsScript) ||
        std::ranges::any_of(m_game->sources(), couldChangeWinners))
        m_scriptName.reset();
}

/// An image that is named with its extension may take the name of a material, such as the one that draws it.
Result<> Renaming::checkNewNames(bool mayJoinDefinition) const {
    const FileSystem& files = *m_game->files();
    const auto checkFree = [&](const std::string& name, bool ofDefinitions) -> Result<> {
        if (const auto others = m_game->definitionsOf(name); ofDefinitions && !others.empty())
            return nameTaken(name, others.front().definition.source->file());
        // With an extension, so that a dot in the name is not taken for one.
        if (const auto images = files.imageCandidates(name + ".tga"); !images.empty())
            return nameTaken(name, *images.front());
        return {};
    };
    for (const RankedDefinition& material : m_game->materials()) {
        const Result<std::string> name = of(material.definition.name(), NameRole::Definition);
        if (!name)
            return name.failure();
        if (Result<> free = *name != material.definition.name() ? checkFree(*name, true) : Result<>{}; !free)
            return free;
    }
    for (const GameFile* used : files.list(m_from)) {
        for (const GameFile* file : files.copiesOf(used->path)) {
            const std::string path = pathOf(*file);
            if (path == file->path)
                continue;
            if (const GameFile* other = files.find(path))
                return nameTaken(path, *other);
            if (!isImagePath(path))
                continue;
            if (path.size() > longestMaterialName && file->path.size() <= longestMaterialName)
                return nameTooLong(path);
            if (Result<> free = checkFree(std::string{imageStemOf(path)}, !mayJoinDefinition); !free)
                return free;
        }
    }
    return {};
}

bool Renaming::changesOnlyCase() const {
    return searchKey(m_to) == m_from;
}

bool Renaming::isOwn(const GameFile& file) const {
    const GameSetup& setup = m_game->setup();
    const auto holdsIt = [&](const std::string& root) {
        return pathBelow(file.container).starts_with(pathBelow(root));
    };
    // A script that is named stands for the game folder that it is in.
    const auto liesBeside = [&](const std::string& input) {
        const SourcePointer source = m_game->sourceAt(input);
        return source && source->file().container == file.container;
    };
    return !file.packed &&
           (std::ranges::any_of(setup.inputRoots, holdsIt) || std::ranges::any_of(setup.inputFiles, liesBeside));
}

bool Renaming::isOwn(const DefinitionRef& definition) const {
    return isOwn(definition.source->file()) && (!m_game->isInput(*definition.source) || m_game->isOwn(definition));
}

bool Renaming::hasOwnDefinition(std::string_view name) const {
    return std::ranges::any_of(m_game->definitionsOf(name),
                               [&](const RankedDefinition& one) { return isOwn(one.definition); });
}

bool Renaming::hasImage(std::string_view name) const {
    return !m_game->files()->imageCandidates(withoutLeadingSlashes(name)).empty();
}

/// Also in a format that this engine does not read.
bool Renaming::hasOwnImage(std::string_view name) const {
    const std::string stem = std::string{name} + '.';
    return std::ranges::any_of(m_game->files()->list(stem), [&](const GameFile* file) {
        return isImagePath(file->path) && imageStemOf(file->path).size() == name.size() && isOwn(*file);
    });
}

bool Renaming::isScriptOfFolder(const GameFile& file) const {
    const std::string_view name = fileNameOf(file.path);
    return m_scriptName && equalsIgnoringCase(name.substr(0, name.find('.')), m_scriptName->from) &&
           m_game->sourceAt(file.location()) != nullptr;
}

std::optional<std::string> Renaming::restOf(std::string_view name) const {
    const std::string key = searchKey(withoutLeadingSlashes(name));
    return key.starts_with(m_from) ? std::optional{key.substr(m_from.size())} : std::nullopt;
}

/// A name that finds nothing follows too.
bool Renaming::imageFollows(std::string_view name, const std::string& rest) const {
    const auto isEnding = [&](const std::string& ending) {
        return rest.starts_with(ending) && isAtMostAnExtension(std::string_view{rest}.substr(ending.size()));
    };
    const FileSystem& files = *m_game->files();
    if (m_kind != Kind::Folder && std::ranges::none_of(m_imageEndings, isEnding))
        return false;
    const GameFile* found = files.findImage(withoutLeadingSlashes(name));
    found = found != nullptr ? found : files.find(withoutLeadingSlashes(name));
    return found == nullptr || pathOf(*found) != found->path || (changesOnlyCase() && isOwn(*found));
}

bool Renaming::follows(std::string_view name, const std::string& rest, NameRole role) const {
    if (m_kind == Kind::Folder && !rest.starts_with('/'))
        return false;
    const bool movesDefinitions = m_kind == Kind::Folder || (m_kind == Kind::Material && isAtMostAnExtension(rest));
    const GameFile* file = m_game->files()->find(withoutLeadingSlashes(name));
    if (role == NameRole::Any)
        role = file != nullptr && !isImagePath(name) ? NameRole::File : NameRole::Material;
    if (role == NameRole::OwnImage)
        role = hasImage(name) ? NameRole::Image : NameRole::Definition;
    if (role == NameRole::Definition)
        return movesDefinitions && (m_kind == Kind::Folder || rest.empty()) && hasOwnDefinition(name);
    if (role == NameRole::File)
        return m_kind == Kind::Folder && (file == nullptr || isOwn(*file));
    if (role != NameRole::Image) {
        // Of a file with a mistake the game uses no definition, but it will once that is mended.
        const std::string material = searchKey(withoutExtension(name));
        const std::vector<RankedDefinition> definitions = m_game->definitionsOf(material);
        if (!definitions.empty() && (definitions.front().standing == Standing::Used || hasOwnDefinition(material)))
            return movesDefinitions &&
                   (definitions.front().standing != Standing::Used || isOwn(definitions.front().definition));
    }
    return imageFollows(name, rest);
}

/// The folders that both names share stay as they are written, and so does the kind of slash.
std::string Renaming::respelled(std::string_view name) const {
    const std::string key = searchKey(m_to);
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(m_from, key).in1 - m_from.begin());
    const std::size_t shared = changesOnlyCase() ? 0 : std::string_view{m_from}.substr(0, same).rfind('/') + 1;
    const std::size_t start = leadingSlashesOf(name);
    std::string middle = m_to.substr(shared);
    if (name.find('\\') != std::string_view::npos && name.find('/') == std::string_view::npos)
        std::ranges::replace(middle, '/', '\\');
    return std::string{name}.replace(start + shared, m_from.size() - shared, middle);
}

Result<std::string> Renaming::ofSkyBox(std::string_view name) const {
    int moving = 0;
    int staying = 0;
    for (const std::string_view ending : skyFaceEndings) {
        const std::string side = std::string{name}.append(ending) + ".tga";
        const std::optional<std::string> rest = restOf(side);
        if (hasImage(side))
            ++(rest && follows(side, *rest, NameRole::Image) ? moving : staying);
    }
    const std::optional<std::string> rest = restOf(name);
    const bool isNamed = rest && (m_kind == Kind::Folder ? rest->starts_with('/') : rest->empty());
    if (moving > 0 && (staying > 0 || !isNamed))
        return Failure{{LACQUER_TR_NOOP("The six sides of the sky box %1 can only be renamed together."), name}};
    return isNamed && staying == 0 && (moving > 0 || m_kind == Kind::Folder) ? respelled(name) : std::string{name};
}

Result<std::string> Renaming::of(std::string_view name, NameRole role) const {
    if (role == NameRole::SkyBox)
        return ofSkyBox(name);
    if (const GameFile* file = role == NameRole::File ? m_game->files()->find(name) : nullptr;
        file != nullptr && isScriptOfFolder(*file))
        return pathOf(*file);
    const std::optional<std::string> rest = restOf(name);
    if (!rest || !follows(name, *rest, role))
        return std::string{name};
    std::string renamed = respelled(name);
    if (renamed.size() > longestMaterialName && name.size() <= longestMaterialName)
        return nameTooLong(renamed);
    if (role == NameRole::Face && !searchKey(renamed).starts_with("textures/"))
        return Failure{
            {LACQUER_TR_NOOP("A level's source can only name materials below textures/, and %1 is not."), renamed}};
    const bool isMaterial =
        !changesOnlyCase() && (role == NameRole::Material || role == NameRole::Face || role == NameRole::Any);
    if (const std::optional<DefinitionRef> other = isMaterial ? m_game->find(searchKey(renamed)) : std::nullopt)
        return nameTaken(renamed, other->source->file());
    return renamed;
}

std::string Renaming::pathOf(const GameFile& file) const {
    if (!isOwn(file))
        return file.path;
    if (isScriptOfFolder(file))
        return std::string{file.path}.replace(file.path.rfind('/') + 1, m_scriptName->from.size(), m_scriptName->to);
    const std::optional<std::string> rest = restOf(file.path);
    const bool moves =
        rest && (m_kind == Kind::Folder
                     ? rest->starts_with('/')
                     : isImagePath(file.path) && std::ranges::count(m_imageEndings, withoutExtension(*rest)) != 0);
    return moves ? respelled(file.path) : file.path;
}

}  // namespace lacquer
