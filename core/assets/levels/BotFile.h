#pragma once

#include <cstdint>
#include <optional>
#include <string>

// An `.aas` file holds the checksum of the level that it was made for.

namespace lacquer {

inline constexpr std::size_t botFileHeaderBytes = 12;

/// The four words of the file's MD4 digest, joined by exclusive or.
std::uint32_t levelChecksum(std::string_view level);

/// Nothing if the bytes do not start an `.aas` file.
std::optional<std::uint32_t> checksumInBotFile(std::string_view header);

/// The bytes must have one already.
void setChecksumInBotFile(std::string& bytes, std::uint32_t checksum);

}  // namespace lacquer
