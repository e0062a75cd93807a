#include "app/lsp/Transport.h"

#include "core/assets/Limits.h"
#include "core/material/Text.h"

#include <array>
#include <charconv>
#include <istream>
#include <ostream>

namespace lacquer::lsp {
namespace {

constexpr std::string_view lengthHeader = "Content-Length:";
// Escapes make a document longer in JSON.
constexpr std::size_t longestBody = 4 * limits::scriptBytes;

std::optional<std::size_t> lengthIn(std::string_view value) {
    value.remove_prefix(std::min(value.find_first_not_of(' '), value.size()));
    std::size_t length = 0;
    const bool parsed = std::from_chars(value.data(), value.data() + value.size(), length).ec == std::errc{};
    return parsed ? std::optional{length} : std::nullopt;
}

}  // namespace

Result<std::optional<std::string>> readFrame(std::istream& input) {
    std::optional<std::size_t> length;
    std::array<char, 1024> buffer{};
    while (input.getline(buffer.data(), buffer.size())) {
        const std::string_view line{buffer.data()};
        if (line.empty() || line == "\r")
            break;
        if (startsWithIgnoringCase(line, lengthHeader))
            length = lengthIn(line.substr(lengthHeader.size()));
    }
    if (input.eof())
        return std::optional<std::string>{};
    if (!input || !length)
        return Failure{"A message from the client has no Content-Length header."};
    if (*length > longestBody)
        return Failure{{"A message from the client is larger than the limit of %1 bytes.", longestBody}};
    std::string body(*length, '\0');
    if (!input.read(body.data(), static_cast<std::streamsize>(body.size())))
        return Failure{"The input ended in the middle of a message."};
    return std::optional{std::move(body)};
}

void writeFrame(std::ostream& output, std::string_view body) {
    output << lengthHeader << ' ' << std::to_string(body.size()) << "\r\n\r\n" << body << std::flush;
}

}  // namespace lacquer::lsp
