#include "core/jobs/checks/PackageChecks.h"

#include "core/game/files/AssetLoading.h"
#include "core/game/files/Dependencies.h"
#include "core/game/files/Package.h"
#include "core/jobs/needs/Pattern.h"
#include "core/script/DialectFiles.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isGameFolder(std::string_view name) {
    constexpr std::array<std::string_view, 25> usual{
        "maps", "textures", "scripts", "shaders",  "models",   "sound",     "music", "levelshots", "env",
        "gfx",  "video",    "icons",   "sprites",  "menu",     "ui",        "vm",    "botfiles",   "effects",
        "meta", "minimaps", "dds",     "ext_data", "override", "materials", "fonts"};
    return std::ranges::any_of(usual, [name](std::string_view one) { return equalsIgnoringCase(name, one); });
}

/// What stands before the game's own folders, with its slash. Nothing if the path has none of them.
std::optional<std::string_view> wrappingOf(std::string_view path) {
    for (std::size_t at = 0, end = path.find('/'); end != std::string_view::npos;
         at = end + 1, end = path.find('/', at)) {
        if (isGameFolder(path.substr(at, end - at)))
            return path.substr(0, at);
    }
    return std::nullopt;
}

class PackageChecker {
public:
    PackageChecker(AssetReport& report, int rank)
        : m_report{report}, m_rank{rank}, m_container{report.files.containers()[static_cast<std::size_t>(rank)]},
          m_name{fileNameOf(m_container)} {}

    void run() {
        const PackageForm& form = m_report.facts.package(m_rank);
        const ZipRules& rules = m_report.rules.zip;
        if (form.zip64Directory && !rules.readsZip64)
            add("package-unreadable",
                {LACQUER_TR_NOOP("%1 is written as zip64, so the game passes over all of it, without a message."),
                 m_name});
        else if (!rules.readsZip64)
            checkEntries(form.zip64Sizes,
                         LACQUER_TR_NOOP("In %1 the game cannot read the files that have zip64 sizes: %2."));
        checkEntries(form.otherCompression, LACQUER_TR_NOOP("In %1 the game lists but cannot read the files that are "
                                                            "compressed with BZip2, LZMA or Deflate64: %2."));
        checkEntries(form.encrypted, LACQUER_TR_NOOP("In %1 the game cannot read the files that have a password: %2."));
        checkEntries(form.links,
                     rules.followsLinks
                         ? nullptr
                         : LACQUER_TR_NOOP(
                               "In %1 the game reads the text of these symbolic links in place of their files: %2."));
        checkWrapping();
        checkName();
        // The game does not list these, so no other check meets them.
        for (const std::string& path : m_report.files.sourceAt(m_rank).paths()) {
            if (rules.needsPlainPaths && !isPlainPackagePath(path) && !isSystemLeftover(path))
                m_report.add({path, m_container, true}, isInGameFolder(path) ? Severity::Error : Severity::Warning,
                             "bad-path", faultOfPackedPath(path, rules));
        }
    }

private:
    void add(std::string_view id, Message message) {
        message.then(
            {LACQUER_TR_NOOP("Pack it again as a plain ZIP file, with folders such as maps and textures at its top.")});
        m_report
            .add({.path = m_name, .container = std::string{folderOf(m_container)}}, Severity::Error, id,
                 std::move(message))
            .inUse = true;
    }

    /// A game may find a level only by the name of its package.
    void checkName() {
        const std::string_view required = m_report.rules.requiredPackageName;
        for (const std::string& path : m_report.files.sourceAt(m_rank).paths()) {
            if (required.empty() || !matchesPattern("maps/*.bsp", path) ||
                matchesPattern(required, m_name, levelNameOf(path)))
                continue;
            m_report.add({.path = m_name, .container = std::string{folderOf(m_container)}}, Severity::Error,
                         "package-unread", misnamedPackage(m_report.rules, m_name, levelNameOf(path)));
        }
    }

    void passOver(const std::string& path) {
        for (const GameFile* copy : m_report.files.copiesOf(path)) {
            if (copy->container == m_container)
                m_report.passOver(*copy);
        }
    }

    void checkEntries(const std::vector<std::string>& paths, const char* sentence) {
        std::ranges::for_each(paths, [this](const std::string& path) { passOver(path); });
        if (!paths.empty() && sentence != nullptr)
            add("package-unreadable", {sentence, m_name, someOf({paths.begin(), paths.end()})});
    }

    void checkWrapping() {
        const std::vector<std::string>& paths = m_report.files.sourceAt(m_rank).paths();
        std::string_view wrapping;
        std::string_view inner;
        for (const std::string& path : paths) {
            const std::optional<std::string_view> start = isSystemLeftover(path) ? std::nullopt : wrappingOf(path);
            if (start && start->empty())
                return;
            wrapping = wrapping.empty() ? start.value_or("") : wrapping;
            inner = endsWithIgnoringCase(path, ".pk3") && !isSystemLeftover(path) ? path : inner;
        }
        // Scripts elsewhere may name images in any folder, so it takes more than those to be sure.
        const auto isNamed = [&](const std::string& path) {
            return std::ranges::any_of(m_report.game.sources(), [&](const SourcePointer& source) {
                return source->text().find(withoutExtension(path)) != std::string_view::npos;
            });
        };
        const auto first = std::ranges::find_if(paths, [&](const std::string& path) {
            return !wrapping.empty() && path.starts_with(wrapping) && wrappingOf(path);
        });
        if (first != paths.end() && !isNamed(*first)) {
            std::ranges::for_each(paths, [this](const std::string& path) { passOver(path); });
            add("package-wrapped",
                {LACQUER_TR_NOOP("In %1 everything lies inside the folder %2, where the game finds none of it."),
                 m_name, wrapping});
        } else if (!inner.empty()) {
            add("package-wrapped",
                {LACQUER_TR_NOOP("%1 only holds %2, and the game does not open one package inside another."), m_name,
                 inner});
        }
    }

    AssetReport& m_report;
    int m_rank;
    const std::string& m_container;
    std::string m_name;
};

/// Whether a system that minds letter case finds the file under that name, given the extensions that the engine adds.
bool isFoundOnLinux(const AssetReport& report, const GameFile& file, const FileUse& use) {
    std::string name = use.name.substr(use.name.starts_with('/') ? 1 : 0);
    std::ranges::replace(name, '\\', '/');
    const std::string_view stem = withoutExtension(file.path);
    const std::string extension = file.path.substr(stem.size());
    const std::string_view named = equalsIgnoringCase(name, stem) ? name : withoutExtension(name);
    // The engine has come to it by another way, such as a folder that it puts in front.
    if (!equalsIgnoringCase(named, stem) || use.asset == Asset::Material)
        return true;
    const bool takesAsWritten = use.asset != Asset::Image ||
                                fileRulesOf(report.game.dialect()).images.writtenExtension != WrittenExtension::Ignored;
    // A script's own check tells of capitals before the extension.
    return (named == stem || use.namer.source) &&
           (extension == asciiLower(extension) || (takesAsWritten && name.ends_with(extension)) ||
            (report.rules.triesCapitalExtensions && extension == asciiUpper(extension)));
}

}  // namespace

void checkPackageForms(AssetReport& report) {
    const std::vector<std::string>& containers = report.files.containers();
    for (int rank = 0; rank < std::ssize(containers); ++rank) {
        const std::string& container = containers[static_cast<std::size_t>(rank)];
        const auto endsIt = [&](std::string_view ending) { return endsWithIgnoringCase(container, ending); };
        if (report.isInScope(container) && std::ranges::any_of(std::array{".pk3", ".dpk", ".zip"}, endsIt))
            PackageChecker{report, rank}.run();
    }
    for (const GameFile* file : report.filesInScope()) {
        const bool isPackage = endsWithIgnoringCase(file->path, ".pk3") ||
                               (endsWithIgnoringCase(file->path, ".dpk") && !report.rules.dependencyFile.empty());
        if (isPackage && !file->packed && folderOf(file->path).empty() &&
            !readsPackage(file->path, report.game.dialect()))
            report.add(*file, Severity::Error, "package-unread",
                       {LACQUER_TR_NOOP("%2 does not open a package named %1, so nothing in it is used."), file->path,
                        dialectTitle(report.game.dialect())});
    }
}

bool isInGameFolder(std::string_view path) {
    return wrappingOf(path) == "";
}

Message misnamedPackage(const ReleaseRules& rules, std::string_view name, std::string_view level) {
    return {LACQUER_TR_NOOP("The game does not find the level in a package named %1. Call it something like %2."), name,
            withName(rules.packageName, fileNameOf(level))};
}

void checkPaths(AssetReport& report) {
    const bool mindsCase = fileRulesOf(report.game.dialect()).looseNamesKeepCase;
    for (const GameFile* file : report.filesInScope()) {
        const std::vector<FileUse>& uses = report.usesOf(*file);
        const bool isInLevel = std::ranges::any_of(uses, &FileUse::inLevel);
        const bool isLevel = matchesPattern("maps/**.bsp", file->path);
        const bool isAsset = !uses.empty() || isLevel || (file->packed && isInGameFolder(file->path));
        // A script's path has a check of its own.
        if (Message fault = faultOfPackedPath(file->path, report.rules.zip);
            !fault.empty() && isAsset && !isSystemLeftover(file->path) && !endsWithIgnoringCase(file->path, ".shader"))
            report
                .add(*file, uses.empty() && !isLevel ? Severity::Warning : Severity::Error, "bad-path",
                     std::move(fault))
                .inUse = isInLevel;
        const auto miss = std::ranges::find_if(uses, [&](const FileUse& use) {
            return !file->packed && mindsCase && !isFoundOnLinux(report, *file, use);
        });
        if (miss != uses.end())
            report
                .add(*file, Severity::Warning, "file-case-mismatch",
                     {LACQUER_TR_NOOP(
                          "%1 is named as %2. Until it is packed, the game on Linux does not find it under other "
                          "capitals. Spell both in small letters."),
                      file->path, miss->name})
                .inUse = isInLevel;
    }
}

Message faultOfPackedPath(std::string_view path, const ZipRules& rules) {
    if (rules.longestPath != 0 && path.size() > rules.longestPath)
        return {LACQUER_TR_NOOP("%1 has %2 bytes, and the game finds no path of more than %3. Shorten it."), path,
                path.size(), rules.longestPath};
    if (rules.needsPlainPaths && !isPlainPackagePath(path))
        return {LACQUER_TR_NOOP(
                    "The game leaves %1 out of a package. A path may have only letters, digits and / - _ . + ~, and "
                    "no part may start with a dot."),
                path};
    return {};
}

}  // namespace lacquer
