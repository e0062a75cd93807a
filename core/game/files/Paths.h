#pragma once

#include <string>

// A path is bytes with forward slashes. They are UTF-8 on Windows, and elsewhere whatever the disk has.

namespace lacquer {

constexpr std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

constexpr std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.size() - fileNameOf(path).size() - (path.find('/') != std::string_view::npos ? 1 : 0));
}

/// macOS keeps a file's attributes beside it in `._name`.
constexpr bool isAppleSidecar(std::string_view path) {
    return fileNameOf(path).starts_with("._");
}

/// The path as engines compare it: in small letters, and with forward slashes.
std::string searchKey(std::string_view path, std::size_t spareRoom = 0);
void appendSearchKey(std::string& text, std::string_view path);

inline std::string pathBelow(std::string_view folder, std::string_view path = {}) {
    return std::string{folder}.append(folder.ends_with('/') ? "" : "/").append(path);
}

}  // namespace lacquer
