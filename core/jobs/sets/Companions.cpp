#include "core/jobs/sets/Companions.h"

#include "core/game/files/FileSystem.h"
#include "core/material/Text.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

constexpr std::pair<CompanionRole, std::string_view> companionWords[] = {
    {CompanionRole::Glow, " glow blend add fx luma emit emission emissive "},
    {CompanionRole::Alpha, " alpha mask opacity "},
    {CompanionRole::NormalAndHeight, " nh "},
    {CompanionRole::Normal, " n norm normal normalgl nrm local "},
    {CompanionRole::Specular, " s spec specular gloss "},
    {CompanionRole::Height, " h height bump disp displacement "},
    {CompanionRole::Other,
     " ao ambientocclusion rough roughness metallic metalness normaldx orm rmo pants shirt reflect "}};

/// Splits off the last word, which follows one of `_`, `.` and `-`.
std::string_view withoutWordOf(std::string_view words, std::string_view stem) {
    const std::size_t mark = stem.find_last_of("_.-/");
    if (mark == std::string_view::npos || mark == 0 || stem[mark] == '/' || stem[mark - 1] == '/')
        return stem;
    return words.find(' ' + asciiLower(stem.substr(mark + 1)) + ' ') != std::string_view::npos ? stem.substr(0, mark)
                                                                                               : stem;
}

/// The game's names are ASCII. Other letters are spelled as people spell them there.
std::string inLatinLetters(std::string_view text) {
    constexpr std::string_view cyrillic[] = {"a",  "b",  "v",  "g",    "d", "e", "zh", "z", "i",  "y", "k",
                                             "l",  "m",  "n",  "o",    "p", "r", "s",  "t", "u",  "f", "kh",
                                             "ts", "ch", "sh", "shch", "",  "y", "",   "e", "yu", "ya"};
    constexpr std::pair<std::u32string_view, std::string_view> others[] = {
        {U"äÄæÆ", "ae"},        {U"öÖœŒ", "oe"},
        {U"üÜ", "ue"},          {U"ß", "ss"},
        {U"àáâãåąÀÁÂÃÅĄ", "a"}, {U"çćčÇĆČ", "c"},
        {U"ďĎ", "d"},           {U"èéêëęěёєÈÉÊËĘĚЁЄ", "e"},
        {U"ґğҐĞ", "g"},         {U"ìíîïıіїÌÍÎÏİІЇ", "i"},
        {U"łŁ", "l"},           {U"ñńňÑŃŇ", "n"},
        {U"òóôõøőÒÓÔÕØŐ", "o"}, {U"řŘ", "r"},
        {U"śšşŚŠŞ", "s"},       {U"ťŤ", "t"},
        {U"ùúûůűÙÚÛŮŰ", "u"},   {U"ýÝ", "y"},
        {U"źżžŹŻŽ", "z"}};
    std::string latin;
    while (!text.empty()) {
        const Character one = firstCharacter(text);
        const auto* other = std::ranges::find_if(
            others, [&](const auto& row) { return row.first.find(one.code) != std::u32string_view::npos; });
        if (one.code >= U'А' && one.code <= U'я')
            latin += cyrillic[(one.code - U'А') % std::size(cyrillic)];
        else
            latin += other != std::end(others) ? other->second : text.substr(0, one.length);
        text.remove_prefix(one.length);
    }
    return latin;
}

}  // namespace

std::string_view withoutColorEnding(std::string_view stem) {
    return withoutWordOf(" d diff diffuse albedo basecolor color colour col ", stem);
}

std::optional<CompanionName> asCompanion(std::string_view stem) {
    for (const auto& [role, words] : companionWords) {
        if (const std::string_view owner = withoutWordOf(words, stem); owner.size() < stem.size())
            return CompanionName{owner, role};
    }
    for (const std::string_view glued : {"glow", "blend"}) {
        if (endsWithIgnoringCase(stem, glued) && fileNameOf(stem).size() > glued.size() + 1)
            return CompanionName{stem.substr(0, stem.size() - glued.size()), CompanionRole::Glow};
    }
    return std::nullopt;
}

std::optional<CompanionRole> roleBeside(std::string_view owner, std::string_view stem) {
    const std::optional<CompanionName> name = asCompanion(stem);
    if (name && (equalsIgnoringCase(name->owner, owner) || equalsIgnoringCase(name->owner, withoutColorEnding(owner))))
        return name->role;
    return std::nullopt;
}

const GameFile* findCompanion(const FileSystem& files, std::string_view owner, CompanionRole role) {
    for (const GameFile* file : files.list(withoutColorEnding(owner))) {
        if (files.readsImage(file->path) && roleBeside(owner, withoutExtension(file->path)) == role)
            return file;
    }
    return nullptr;
}

std::string_view skyBoxOf(std::string_view stem) {
    const auto endsIt = [stem](std::string_view ending) { return endsWithIgnoringCase(stem, ending); };
    return std::ranges::any_of(skyFaceEndings, endsIt) ? stem.substr(0, stem.size() - skyFaceEndings[0].size())
                                                       : std::string_view{};
}

std::string soundStem(std::string_view stem) {
    constexpr std::string_view kept = "abcdefghijklmnopqrstuvwxyz0123456789_+-/";
    // A companion keeps its ending, as in `lamp.blend`.
    const std::optional<CompanionName> companion = asCompanion(stem);
    std::string sound;
    bool hasGap = false;
    for (const char c : asciiLower(inLatinLetters(companion ? companion->owner : stem))) {
        const bool isKept = kept.find(c) != std::string_view::npos;
        if (isKept && hasGap && c != '/' && c != '_' && !sound.empty() && !sound.ends_with('/') &&
            !sound.ends_with('_'))
            sound += '_';
        if (c == '/' && (sound.empty() || sound.ends_with('/')))
            sound += "images";
        hasGap = !isKept;
        if (isKept)
            sound += c;
    }
    if (sound.empty() || sound.ends_with('/'))
        sound += "image";
    return companion ? sound + asciiLower(stem.substr(companion->owner.size())) : sound;
}

}  // namespace lacquer
