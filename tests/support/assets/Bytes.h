#pragma once

#include <cstring>
#include <string>
#include <string_view>

namespace lacquer {

/// The values' bytes, one after another.
template <typename... Values>
std::string packed(const Values&... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    return bytes;
}

/// The text in a field filled up with NULs.
inline std::string paddedText(std::string_view text, std::size_t size) {
    std::string field{text};
    field.resize(size);
    return field;
}

/// The file with one field overwritten.
template <typename Value>
std::string patched(std::string bytes, std::size_t offset, const Value& value) {
    return bytes.replace(offset, sizeof(value), packed(value));
}

inline int sizeOf(const auto& container) {
    return static_cast<int>(container.size());
}

}  // namespace lacquer
