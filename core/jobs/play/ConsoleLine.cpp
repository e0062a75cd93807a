#include "core/jobs/play/ConsoleLine.h"

#include "core/jobs/play/Launch.h"
#include "core/material/Text.h"

#include <charconv>

namespace lacquer {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string withoutColorCodes(std::string_view bytes) {
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (bytes[i] == '^' && i + 1 < bytes.size() && bytes[i + 1] >= '0' && bytes[i + 1] <= '9')
            ++i;
        else if (static_cast<unsigned char>(bytes[i]) >= ' ' && (bytes[i] != ' ' || !text.empty()))
            text += bytes[i];
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

bool dropPrefix(std::string& text, std::string_view prefix) {
    if (!startsWithIgnoringCase(text, prefix))
        return false;
    text.erase(0, text.find_first_not_of(' ', prefix.size()));
    return true;
}

/// A quote opens only at the start of a word, so that "couldn't" opens none.
std::vector<std::string> quotedWordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (std::size_t open = text.find_first_of("'\""); open != nowhere; open = text.find_first_of("'\"", open + 1)) {
        const std::size_t close = text.find(text[open], open + 1);
        if (close != nowhere && (open == 0 || text[open - 1] == ' ' || text[open - 1] == '(')) {
            words.emplace_back(text.substr(open + 1, close - open - 1));
            open = close;
        }
    }
    return words;
}

std::vector<std::string> bareWordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(' ', begin), text.size());
        words.emplace_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return words;
}

void readScriptAndLine(ConsoleLine& line) {
    const std::string_view text = line.text;
    constexpr std::string_view before = "shader file ";
    const std::size_t begin = text.find(before);
    const std::size_t end = text.find(". Shader ", begin);
    if (end == nowhere)
        return;
    line.script = text.substr(begin + before.size(), end - begin - before.size());
    constexpr std::string_view onLine = " on line ";
    if (const std::size_t number = text.find(onLine, end); number != nowhere)
        std::from_chars(text.data() + number + onLine.size(), text.data() + text.size(), line.line);
}

}  // namespace

ConsoleLine parseConsoleLine(std::string_view bytes) {
    using enum ConsoleLine::Kind;
    ConsoleLine line{.text = withoutColorCodes(bytes)};
    std::string& text = line.text;
    if (text == arrivedWord)
        line.kind = Arrived;
    else if (text == listeningWord)
        line.kind = Listening;
    else if (equalsIgnoringCase(text, "couldn't exec " + std::string{startScriptName}))
        line.kind = FoldersIgnored;
    else if (text.starts_with("----- Server Shutdown") || text.starts_with("------ Server Initialization"))
        line.kind = LevelLeft;
    else if (dropPrefix(text, "ERROR:") || text.starts_with("Can't find map "))
        line.kind = Error;
    else if (dropPrefix(text, "WARNING:") || text.starts_with("Shader "))
        line.kind = Warning;

    if (line.kind == Warning || line.kind == Error) {
        line.names = quotedWordsOf(text);
        if (line.names.empty())
            line.names = bareWordsOf(text);
        readScriptAndLine(line);
    }
    return line;
}

}  // namespace lacquer
