#include "core/jobs/checks/StorageChecks.h"

#include "core/material/LookAlikes.h"
#include "core/material/Text.h"

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

constexpr std::array<std::string_view, 22> gameTextEndings{
    ".skin",     ".arena", ".defi",    ".bot",      ".script",       ".sounds",    ".sps", ".objdata",
    ".campaign", ".efx",   ".siege",   ".npc",      ".veh",          ".sab",       ".ent", ".mapinfo",
    ".particle", ".trail", ".minimap", ".rtlights", "animation.cfg", ".scene.toml"};

/// Images, levels, models and videos have checks of their own, which say what the game does about them.
constexpr std::array<std::string_view, 10> unopenedEndings{".wav", ".ogg", ".opus", ".mp3", ".aas",
                                                           ".gla", ".ibi", ".tag",  ".pk3", ".dpk"};

void checkEncoding(AssetReport& report, const GameFile& file) {
    const Result<std::string> start = report.files.readStart(file, 8);
    if (!start || !fromUtf16(start->substr(0, 8)))
        return;
    report.passOver(file);
    Problem& problem = report.add(file, Severity::Error, "not-text", savedAsUtf16(file.path));
    problem.repair = repairOf(report, file, {LACQUER_TR_NOOP("Save it as UTF-8")},
                              [path = file.path](const std::string& bytes) -> Result<std::string> {
                                  if (std::optional<std::string> text = fromUtf16(bytes))
                                      return std::move(*text);
                                  return Failure{{LACQUER_TR_NOOP("Cannot read %1."), path}};
                              });
}

bool endsWithAnyOf(std::string_view path, std::span<const std::string_view> endings) {
    return std::ranges::any_of(endings, [path](std::string_view ending) { return endsWithIgnoringCase(path, ending); });
}

}  // namespace

void checkStorage(AssetReport& report) {
    for (const GameFile* file : report.filesInScope()) {
        if (!isCheckedCompanion(file->path))
            continue;
        const bool isText = endsWithAnyOf(file->path, gameTextEndings);
        if (Message fault = explainedIfPointer(report.files, *file, {}); !fault.empty()) {
            report.passOver(*file);
            report.add(*file, Severity::Error, "lfs-pointer", std::move(fault));
        } else if (isText) {
            checkEncoding(report, *file);
        }
    }
}

bool isCheckedCompanion(std::string_view path) {
    return endsWithAnyOf(path, gameTextEndings) || endsWithAnyOf(path, unopenedEndings);
}

bool isLfsPointer(const FileSystem& files, const GameFile& file) {
    constexpr std::string_view mark = "version https://git-lfs";
    constexpr std::uint64_t largestPointer = 1024;
    const Result<std::string> start =
        files.sizeOf(file) <= largestPointer ? files.readStart(file, mark.size()) : Failure{};
    return start && start->starts_with(mark);
}

Message explainedIfPointer(const FileSystem& files, const GameFile& file, Message fault) {
    if (!isLfsPointer(files, file))
        return fault;
    return {LACQUER_TR_NOOP("%1 is only a pointer of Git LFS, and not the file itself. Run 'git lfs pull'."),
            file.path};
}

}  // namespace lacquer
