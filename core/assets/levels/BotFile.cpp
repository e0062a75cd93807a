#include "core/assets/levels/BotFile.h"

#include "core/assets/BinaryReader.h"

#include <array>
#include <utility>

namespace lacquer {
namespace {

using Md4State = std::array<std::uint32_t, 4>;

/// As RFC 1320 describes it.
void addMd4Block(Md4State& state, const char* block) {
    constexpr std::array<std::array<int, 4>, 3> shifts{{{3, 7, 11, 19}, {3, 5, 9, 13}, {3, 9, 11, 15}}};
    constexpr std::array<std::size_t, 16> lastOrder{0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    std::array<std::uint32_t, 16> words{};
    std::memcpy(words.data(), block, sizeof words);
    std::uint32_t a = state[0];
    std::uint32_t b = state[1];
    std::uint32_t c = state[2];
    std::uint32_t d = state[3];
    const auto turn = [&](std::uint32_t sum, int shift) {
        const std::uint32_t next = std::rotl(a + sum, shift);
        a = std::exchange(d, std::exchange(c, std::exchange(b, next)));
    };
    for (std::size_t i = 0; i < 16; ++i)
        turn(((b & c) | (~b & d)) + words[i], shifts[0][i % 4]);
    for (std::size_t i = 0; i < 16; ++i)
        turn(((b & c) | (b & d) | (c & d)) + words[i / 4 + i % 4 * 4] + 0x5A827999, shifts[1][i % 4]);
    for (std::size_t i = 0; i < 16; ++i)
        turn((b ^ c ^ d) + words[lastOrder[i]] + 0x6ED9EBA1, shifts[2][i % 4]);
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
}

/// Version 5 scrambles its header.
std::uint32_t botFileMask(std::string_view header) {
    return header[4] == 5 ? 0x65EE7700 : 0;
}

}  // namespace

std::uint32_t levelChecksum(std::string_view level) {
    constexpr std::size_t blockBytes = 64;
    const std::size_t whole = level.size() / blockBytes * blockBytes;
    const std::uint64_t bits = std::uint64_t{level.size()} * 8;
    std::string tail = std::string{level.substr(whole)} + '\x80';
    tail.resize(tail.size() + sizeof bits > blockBytes ? 2 * blockBytes : blockBytes);
    std::memcpy(&tail[tail.size() - sizeof bits], &bits, sizeof bits);

    Md4State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    for (std::size_t at = 0; at < whole + tail.size(); at += blockBytes)
        addMd4Block(state, at < whole ? &level[at] : &tail[at - whole]);
    return state[0] ^ state[1] ^ state[2] ^ state[3];
}

std::optional<std::uint32_t> checksumInBotFile(std::string_view header) {
    if (header.size() < botFileHeaderBytes || !header.starts_with("EAAS"))
        return std::nullopt;
    return BinaryReader{header}.u32(8) ^ botFileMask(header);
}

void setChecksumInBotFile(std::string& bytes, std::uint32_t checksum) {
    checksum ^= botFileMask(bytes);
    std::memcpy(&bytes[8], &checksum, sizeof checksum);
}

}  // namespace lacquer
