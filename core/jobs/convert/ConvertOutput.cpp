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

/// In lower case, for the Western, Greek and Cyrillic letters.
char32_t folded(char32_t letter) {
    const auto within = [&](char32_t first, char32_t last) { return first <= letter && letter <= last; };
    const bool isUpper = within('A', 'Z') || within(0xC0, 0xDE) || within(0x391, 0x3AB) || within(0x410, 0x42F);
    const char32_t step = within(0x400, 0x40F) ? 0x50 : 0;
    return letter + (isUpper ? 0x20 : step);
}

/// Windows and macOS take names that differ by case for one file.
bool nameOneFile(std::string_view name, std::string_view other) {
    if (name.size() != other.size())
        return false;
    while (!name.empty()) {
        const Character letter = firstCharacter(name);
        const Character otherLetter = firstCharacter(other);
        if (letter.length != otherLetter.length || folded(letter.code) != folded(otherLetter.code))
            return false;
        name.remove_prefix(letter.length);
        other.remove_prefix(letter.length);
    }
    return true;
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

/// What is lost with a file that is in the way of this one. It keeps no copy of the bytes, which may be 100 MB in all.
LossGuard guardOf(const ConvertedFile& file) {
    constexpr std::hash<std::string_view> hashOf;
    return [hashOf, hash = hashOf(file.bytes), name = file.name,
            leftOut = file.leftOut](std::string_view existing) -> Message {
        if (hashOf(existing) == hash)
            return {};
        if (!hasUnbrokenSeal(existing, formatOf(name)))
            return {LACQUER_TR_NOOP("Lacquer did not write it, or it has been changed since.")};
        const SourceFile old{{.path = name}, std::string{existing}, plainDialect};
        for (const DefinitionOutline& definition : old.definitions()) {
            if (std::ranges::count(leftOut, definition.name) != 0)
                return {LACQUER_TR_NOOP("It holds %1, which cannot be written this time."), definition.name};
        }
        return {};
    };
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
        const auto isTaken = [&](const ConvertedFile& earlier) { return nameOneFile(earlier.name, file.name); };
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
                                 sealed(file.bytes, formatOf(file.name)), guardOf(file)});
        changes.sources.push_back(file.origin.location());
    }
    return changes;
}

}  // namespace lacquer
