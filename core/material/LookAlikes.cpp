#include "core/material/LookAlikes.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace lacquer {
namespace {

struct LookAlike {
    std::string plain;
    /// %1 is its code, and %2 what it looks like.
    const char* sentence;
};

struct LookAlikeKind {
    /// With the codes that Windows-1252 has for them.
    std::u32string_view codes;
    /// One for all, or one for each.
    std::string_view plain;
    const char* sentence;
};

constexpr const char* typographicSign = LACQUER_TR_NOOP("%1 is a typographic sign that only looks like '%2'.");

constexpr std::array<LookAlikeKind, 10> lookAlikeKinds{{
    {U"\u2212\u2010\u2011\u2012\u2013\u2014\u2015\uFE63\x96\x97", "-",
     LACQUER_TR_NOOP("%1 is a typographic minus or dash, and not '%2'.")},
    {U"\u00A0\u202F\u2007", " ", LACQUER_TR_NOOP("%1 is a no-break space, and not a plain one.")},
    {U"\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200A\u3000", " ",
     LACQUER_TR_NOOP("%1 is a typographic space, and not a plain one.")},
    {U"\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF\u00AD", "", LACQUER_TR_NOOP("%1 is an invisible character.")},
    {U"\u201C\u201D\u201E\u00AB\u00BB\x93\x94\x84", "\"", typographicSign},
    {U"\u2018\u2019\x91\x92", "'", typographicSign},
    {U"\u2044\u2215", "/", typographicSign},
    {U"\u3002\u2024", ".", typographicSign},
    {U"\u0430\u0435\u043E\u0440\u0441\u0443\u0445\u0456\u0458\u0455\u0410\u0412\u0415\u041A\u041C\u041D\u041E\u0420"
     U"\u0421\u0422\u0425\u0406",
     "aeopcyxijsABEKMHOPCTXI", LACQUER_TR_NOOP("%1 is a Cyrillic letter that only looks like '%2'.")},
    {U"\u03BF\u03BD\u0391\u0392\u0395\u0396\u0397\u0399\u039A\u039C\u039D\u039F\u03A1\u03A4\u03A5\u03A7",
     "ovABEZHIKMNOPTYX", LACQUER_TR_NOOP("%1 is a Greek letter that only looks like '%2'.")},
}};

std::optional<LookAlike> lookAlikeOf(char32_t code) {
    constexpr char32_t fullWidthShift = 0xFEE0;
    if (code > fullWidthShift + ' ' && code <= fullWidthShift + '~')
        return LookAlike{std::string(1, static_cast<char>(code - fullWidthShift)), typographicSign};
    for (const auto& [codes, plain, sentence] : lookAlikeKinds) {
        if (const std::size_t place = codes.find(code); place != std::u32string_view::npos)
            return LookAlike{std::string{plain.size() > 1 ? plain.substr(place, 1) : plain}, sentence};
    }
    return std::nullopt;
}

std::string codeName(char32_t code) {
    std::string name = "U+";
    for (int shift = 12; shift >= 0; shift -= 4)
        name += "0123456789ABCDEF"[code >> shift & 15];
    return name;
}

std::optional<Diagnostic> lookAlikesInWord(std::string_view text, Span word) {
    Diagnostic problem{.id = "look-alike", .severity = Severity::Warning};
    TextEdit edit;
    for (std::uint32_t at = word.begin; at < word.end;) {
        const Character character = firstCharacter(text.substr(at, word.end - at));
        const Span span{at, at + character.length};
        at = span.end;
        if (character.code < 0x80)
            continue;
        std::optional<LookAlike> found = lookAlikeOf(character.code);
        if (!found)
            return std::nullopt;
        if (edit.empty()) {
            problem.span = span;
            problem.message = {found->sentence, codeName(character.code), found->plain};
        }
        edit.push_back({span, std::move(found->plain)});
    }
    if (edit.empty())
        return std::nullopt;
    problem.fixes = {{{LACQUER_TR_NOOP("Write it in plain characters")}, std::move(edit)}};
    return problem;
}

}  // namespace

std::vector<Diagnostic> findLookAlikes(std::string_view text, Span within) {
    std::vector<Diagnostic> problems;
    const auto isHigh = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
    const auto endsWord = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    if (within.begin == 0 && text.starts_with(byteOrderMark))
        within.begin = std::min<std::uint32_t>(byteOrderMark.size(), within.end);
    for (std::uint32_t at = within.begin; at < within.end; ++at) {
        if (!isHigh(text[at]))
            continue;
        Span word{at, at};
        while (word.begin > within.begin && !endsWord(text[word.begin - 1]))
            --word.begin;
        while (word.end < within.end && !endsWord(text[word.end]))
            ++word.end;
        if (std::optional<Diagnostic> problem = lookAlikesInWord(text, word))
            problems.push_back(std::move(*problem));
        at = word.end;
    }
    return problems;
}

Message savedAsUtf16(std::string_view path) {
    return {LACQUER_TR_NOOP("%1 is saved as UTF-16, so nothing in it is read. Save it as UTF-8."), path};
}

std::optional<std::string> fromUtf16(std::string_view bytes) {
    const bool hasMark = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    // Without the mark, every other byte of ASCII text is zero.
    const bool alternates = bytes.size() >= 8 && std::ranges::all_of(std::array{0, 2, 4, 6}, [&](std::size_t at) {
                                return (bytes[at] == 0) == (bytes[0] == 0) && (bytes[at + 1] == 0) != (bytes[0] == 0);
                            });
    if (!hasMark && !alternates)
        return std::nullopt;
    const std::size_t high = bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? 0 : 1;
    std::u16string units;
    for (std::size_t at = hasMark ? 2 : 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

}  // namespace lacquer
