#include "core/game/Encoding.h"

#include "core/material/Message.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <unordered_map>

#ifdef _WIN32
// Declared here, because the macros of <windows.h> would reach the other files of a unity build.
extern "C"
    __declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned codePage, unsigned long flags, const char* bytes,
                                                            int byteCount, wchar_t* units, int unitCount);
#else
#include <iconv.h>
#endif

namespace lacquer {
namespace {

constexpr std::array<CodePage, 12> allCodePages{{
    {Encoding::Latin1, "Latin-1", LACQUER_TR_NOOP("Western European")},
    {Encoding{1252}, "Windows-1252", LACQUER_TR_NOOP("Western European")},
    {Encoding{1250}, "Windows-1250", LACQUER_TR_NOOP("Central European")},
    {Encoding{1257}, "Windows-1257", LACQUER_TR_NOOP("Baltic")},
    {Encoding{1251}, "Windows-1251", LACQUER_TR_NOOP("Cyrillic")},
    {Encoding{20866}, "KOI8-R", LACQUER_TR_NOOP("Cyrillic")},
    {Encoding{1253}, "Windows-1253", LACQUER_TR_NOOP("Greek")},
    {Encoding{1254}, "Windows-1254", LACQUER_TR_NOOP("Turkish")},
    {Encoding{932}, "CP932", LACQUER_TR_NOOP("Japanese")},
    {Encoding{949}, "CP949", LACQUER_TR_NOOP("Korean")},
    {Encoding{936}, "GBK", LACQUER_TR_NOOP("Simplified Chinese")},
    {Encoding{950}, "Big5", LACQUER_TR_NOOP("Traditional Chinese")},
}};

/// Asks the system which one character some bytes are, and gives 0 if they are not exactly one.
class SystemDecoder {
public:
#ifdef _WIN32
    explicit SystemDecoder(Encoding encoding) : m_codePage{static_cast<unsigned>(encoding)} {}

    char32_t characterOf(std::string bytes) const {
        constexpr unsigned long refuseInvalid = 8;
        wchar_t unit = 0;
        const int count = static_cast<int>(bytes.size());
        return MultiByteToWideChar(m_codePage, refuseInvalid, bytes.data(), count, &unit, 1) == 1 ? unit : 0;
    }

private:
    unsigned m_codePage;
#else
    explicit SystemDecoder(Encoding encoding)
        : m_state{
              iconv_open("UTF-16LE", encoding == Encoding::Latin1 ? "ISO-8859-1" : encodingName(encoding).c_str())} {}
    SystemDecoder(const SystemDecoder&) = delete;
    SystemDecoder& operator=(const SystemDecoder&) = delete;
    ~SystemDecoder() {
        if (isOpen())
            iconv_close(m_state);
    }

    char32_t characterOf(std::string bytes) const {
        std::array<char, 2> unit{};
        char* in = bytes.data();
        char* out = unit.data();
        std::size_t unread = bytes.size();
        std::size_t room = unit.size();
        if (!isOpen() || iconv(m_state, &in, &unread, &out, &room) != 0)
            return 0;
        return static_cast<unsigned char>(unit[0]) + 256U * static_cast<unsigned char>(unit[1]);
    }

private:
    bool isOpen() const { return reinterpret_cast<std::intptr_t>(m_state) != -1; }

    iconv_t m_state;
#endif
};

/// An editor needs the place of each character in the file, so the system is asked about each once.
struct CharacterTable {
    /// By one byte, or by two with the first as the high one.
    std::unordered_map<unsigned, char32_t> characters;
    std::unordered_map<char32_t, std::string> bytes;

    void add(const std::string& written, unsigned key, char32_t code) {
        characters.emplace(key, code);
        bytes.emplace(code, written);
    }
};

CharacterTable makeCharacterTable(Encoding encoding) {
    constexpr char32_t privateUse = 0xF0000;
    constexpr unsigned lowestSecondByte = 0x40;
    const SystemDecoder decoder{encoding};
    CharacterTable table;
    for (unsigned first = 0x80; first <= 0xFF; ++first) {
        const std::string one(1, static_cast<char>(first));
        const char32_t code = decoder.characterOf(one);
        table.add(one, first, code != 0 ? code : privateUse + first);
        for (unsigned second = lowestSecondByte; code == 0 && second <= 0xFF; ++second) {
            const std::string two = one + static_cast<char>(second);
            if (const char32_t wide = decoder.characterOf(two))
                table.add(two, 256 * first + second, wide);
        }
    }
    return table;
}

const CharacterTable& characterTableOf(Encoding encoding) {
    static std::mutex mutex;
    static std::map<Encoding, CharacterTable> tables;
    const std::scoped_lock lock{mutex};
    const auto found = tables.find(encoding);
    return (found != tables.end() ? found : tables.emplace(encoding, makeCharacterTable(encoding)).first)->second;
}

}  // namespace

std::span<const CodePage> codePages() {
    return allCodePages;
}

std::optional<Encoding> encodingNamed(std::string_view name) {
    const auto found = std::ranges::find_if(
        allCodePages, [name](const CodePage& page) { return equalsIgnoringCase(page.name, name); });
    return found != allCodePages.end() ? std::optional{found->encoding} : std::nullopt;
}

std::string encodingName(Encoding encoding) {
    const auto found = std::ranges::find(allCodePages, encoding, &CodePage::encoding);
    return found != allCodePages.end() ? found->name : "UTF-8";
}

std::string encodingNames() {
    std::string names;
    for (const CodePage& page : allCodePages)
        names.append(names.empty() ? "" : ", ").append(page.name);
    return names;
}

Encoding encodingOf(std::string_view file, std::optional<Encoding> named) {
    return isUtf8(file) ? Encoding::Utf8 : named.value_or(Encoding::Latin1);
}

Character firstCharacter(std::string_view bytes, Encoding encoding) {
    const unsigned first = static_cast<unsigned char>(bytes.front());
    if (first < 0x80 || encoding == Encoding::Utf8)
        return firstCharacter(bytes);
    const auto& characters = characterTableOf(encoding).characters;
    const auto wide =
        bytes.size() > 1 ? characters.find(256 * first + static_cast<unsigned char>(bytes[1])) : characters.end();
    return wide != characters.end() ? Character{wide->second, 2} : Character{characters.at(first)};
}

std::string toUtf8(std::string_view bytes, Encoding encoding) {
    std::string text;
    while (!bytes.empty()) {
        const auto [code, length] = firstCharacter(bytes, encoding);
        utf8::unchecked::append(code, std::back_inserter(text));
        bytes.remove_prefix(length);
    }
    return text;
}

std::optional<std::string> fromUtf8(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::Utf8)
        return std::string{text};
    const auto& table = characterTableOf(encoding).bytes;
    std::string bytes;
    while (!text.empty()) {
        const auto [code, length] = firstCharacter(text);
        if (code < 0x80)
            bytes += static_cast<char>(code);
        else if (const auto found = table.find(code); found != table.end())
            bytes += found->second;
        else
            return std::nullopt;
        text.remove_prefix(length);
    }
    return bytes;
}

}  // namespace lacquer
