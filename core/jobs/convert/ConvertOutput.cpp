#include "core/jobs/convert/Convert.h"

#include "core/jobs/convert/Seal.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isWindowsDevice(std::string_view stem) {
    const std::string name = asciiLower(stem.substr(0, stem.find('.')));
    const bool isPort =
        name.size() == 4 && name[3] >= '0' && name[3] <= '9' && (name.starts_with("com") || name.starts_with("lpt"));
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

/// In lower case, for the Western, Greek and Cyrillic letters: Windows and macOS take such names for one file.
std::u32string foldedName(std::string_view name) {
    std::u32string folded;
    while (!name.empty()) {
        const Character letter = firstCharacter(name);
        const auto within = [&](char32_t first, char32_t last) { return first <= letter.code && letter.code <= last; };
        const bool isUpper = within('A', 'Z') || within(0xC0, 0xDE) || within(0x391, 0x3AB) || within(0x410, 0x42F);
        const char32_t step = within(0x400, 0x40F) ? 0x50 : 0;
        folded += static_cast<char32_t>(letter.code + (isUpper ? 0x20 : step));
        name.remove_prefix(letter.length);
    }
    return folded;
}

std::string safeStem(std::string_view path) {
    constexpr int longestStem = 120;
    path = path.substr(path.find_last_of("/\\") + 1);
    path = endsWithIgnoringCase(path, explicitFileSuffix) ? path.substr(0, path.size() - explicitFileSuffix.size())
                                                          : withoutExtension(path);
    std::string stem = toUtf8(path);
    std::ranges::replace_if(
        stem,
        [](char c) {
            return static_cast<unsigned char>(c) < ' ' ||
                   std::string_view{"<>:\"|?*"}.find(c) != std::string_view::npos;
        },
        '_');
    stem.resize(LineIndex{stem}.offsetOf({.column = longestStem + 1}));
    if (stem.starts_with('.') || stem.starts_with(' '))
        stem[0] = '_';
    return stem.empty() || isWindowsDevice(stem) ? '_' + stem : stem;
}

/// What is lost with a file that is in the way of this one.
Message lossUnder(const ConvertedFile& file, std::string_view existing) {
    if (existing == file.bytes)
        return {};
    if (!hasUnbrokenSeal(existing, formatOf(file.name)))
        return {LACQUER_TR_NOOP("Lacquer did not write it, or it has been changed since.")};
    const SourceFile old{{.path = file.name}, std::string{existing}, plainDialect};
    for (const DefinitionOutline& definition : old.definitions()) {
        if (std::ranges::count(file.leftOut, definition.name) != 0)
            return {LACQUER_TR_NOOP("It holds %1, which cannot be written this time."), definition.name};
    }
    return {};
}

}  // namespace

std::string outputName(std::string_view path, Format format) {
    return safeStem(path).append(suffixOf(format));
}

void Conversion::add(Conversion other) {
    std::ranges::move(other.notes, std::back_inserter(notes));
    for (ConvertedFile& file : other.files) {
        const std::string wanted = file.name;
        const std::size_t suffix = wanted.size() - suffixOf(formatOf(file.name)).size();
        const auto isTaken = [&](const ConvertedFile& earlier) {
            return earlier.name.size() == file.name.size() && foldedName(earlier.name) == foldedName(file.name);
        };
        for (int number = 2; std::ranges::any_of(files, isTaken); ++number)
            file.name = std::string{wanted}.insert(suffix, '-' + std::to_string(number));
        if (file.name != wanted) {
            notes.push_back({ConvertNote::Kind::Remark,
                             nullptr,
                             {"output-renamed",
                              Severity::Warning,
                              {},
                              {LACQUER_TR_NOOP("Another source is already written as %1, so %2 is written as %3."),
                               wanted, file.origin.location(), file.name}}});
        }
        files.push_back(std::move(file));
    }
}

int Conversion::materials() const {
    int count = 0;
    for (const ConvertedFile& file : files)
        count += file.materials;
    return count;
}

ChangeSet conversionChanges(const Conversion& conversion, const std::string& folder) {
    ChangeSet changes{.followsLinks = false};
    for (const ConvertedFile& file : conversion.files) {
        changes.files.push_back({folder.empty() ? file.name : pathBelow(folder, file.name),
                                 sealed(file.bytes, formatOf(file.name)),
                                 [file](std::string_view existing) { return lossUnder(file, existing); }});
        changes.sources.push_back(file.origin.location());
    }
    return changes;
}

}  // namespace lacquer
