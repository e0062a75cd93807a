#include "core/jobs/needs/Pattern.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {
namespace {

char foldedForPattern(char c) {
    return c == '\\' ? '/' : asciiLower(c);
}

bool fitsWildcard(std::string_view wildcard, char c) {
    const bool isDigit = c >= '0' && c <= '9';
    if (wildcard == "{n}")
        return isDigit;
    if (wildcard == "{w}")
        return isDigit || c == '_' || (c >= 'a' && c <= 'z');
    return wildcard == "**" || c != '/';
}

/// Empty if the pattern starts with none.
std::string_view wildcardAtStart(std::string_view pattern) {
    for (const std::string_view wildcard : {"**", "*", "{n}", "{w}"}) {
        if (pattern.starts_with(wildcard))
            return wildcard;
    }
    return {};
}

}  // namespace

bool matchesPattern(std::string_view pattern, std::string_view text, std::string_view name) {
    if (!pattern.empty() && wildcardAtStart(pattern).empty() && pattern.front() != '%' &&
        (text.empty() || foldedForPattern(pattern.front()) != foldedForPattern(text.front())))
        return false;
    // Whether the pattern so far matches the first i bytes. Unlike backtracking, this is quick for any pattern.
    std::string reached(text.size() + 1, 0);
    reached[0] = 1;
    const auto step = [&](const auto& fits) {
        for (std::size_t i = text.size(); i > 0; --i)
            reached[i] = static_cast<char>(reached[i - 1] != 0 && fits(foldedForPattern(text[i - 1])));
        reached[0] = 0;
    };
    while (!pattern.empty() && reached.find('\1') != std::string::npos) {
        const std::string_view wildcard = wildcardAtStart(pattern);
        const auto fits = [wildcard](char c) { return fitsWildcard(wildcard, c); };
        if (wildcard.empty()) {
            for (const char letter : pattern.front() == '%' && !name.empty() ? name : pattern.substr(0, 1))
                step([letter](char c) { return c == foldedForPattern(letter); });
        } else if (wildcard.front() == '{') {
            step(fits);
        }
        for (std::size_t i = 0; !wildcard.empty() && i < text.size(); ++i) {
            if (reached[i] != 0 && fits(foldedForPattern(text[i])))
                reached[i + 1] = 1;
        }
        pattern.remove_prefix(std::max<std::size_t>(wildcard.size(), 1));
    }
    return reached.back() != 0;
}

std::string withName(std::string_view pattern, std::string_view name) {
    std::string text;
    for (const char c : pattern)
        text.append(c == '%' && !name.empty() ? name : std::string_view{&c, 1});
    return text;
}

std::string fixedStartOf(std::string_view pattern, std::string_view name) {
    return withName(pattern.substr(0, pattern.find_first_of("*{")), name);
}

bool isSystemLeftover(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    return path.starts_with("__MACOSX/") || name.starts_with("._") || name == ".DS_Store" || name == "Thumbs.db";
}

std::vector<const GameFile*> filesMatching(const FileSystem& files, std::string_view pattern, std::string_view name) {
    const std::size_t last = pattern.find_last_of("*}");
    if (last == std::string_view::npos) {
        const GameFile* file = files.find(withName(pattern, name));
        return file != nullptr ? std::vector{file} : std::vector<const GameFile*>{};
    }
    std::vector<const GameFile*> found =
        files.list(fixedStartOf(pattern, name), withName(pattern.substr(last + 1), name));
    std::erase_if(found, [&](const GameFile* file) {
        return !matchesPattern(pattern, file->path, name) || isSystemLeftover(file->path);
    });
    return found;
}

}  // namespace lacquer
