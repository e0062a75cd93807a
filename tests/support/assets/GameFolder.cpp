#include "tests/support/assets/GameFolder.h"

#include "core/game/files/FileSystem.h"
#include "core/host/DiskFile.h"
#include "tests/support/assets/Bytes.h"

#include <QDir>

#include <set>

namespace lacquer {
namespace {

std::uint32_t zipChecksum(std::string_view bytes) {
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ (sum & 1) * 0xEDB88320U;
    }
    return ~sum;
}

}  // namespace

std::string buildZip(const std::vector<NamedBytes>& entries) {
    using u16 = std::uint16_t;
    std::string zip;
    std::string directory;
    for (const auto& [path, bytes] : entries) {
        const std::string header = packed(u16{10}, u16{0}, u16{0}, u16{0}, u16{33}, zipChecksum(bytes), sizeOf(bytes),
                                          sizeOf(bytes), static_cast<u16>(path.size()), u16{0});
        directory.append(packed(0x02014B50, u16{10}))
            .append(header)
            .append(packed(u16{0}, u16{0}, u16{0}, 0, sizeOf(zip)))
            .append(path);
        zip.append(packed(0x04034B50)).append(header).append(path).append(bytes);
    }
    const auto count = static_cast<u16>(entries.size());
    return zip + directory + packed(0x06054B50, 0, count, count, sizeOf(directory), sizeOf(zip), u16{0});
}

GameFolder::GameFolder(const std::vector<NamedBytes>& files) {
    for (const auto& [name, bytes] : files)
        write(name, bytes);
}

QString GameFolder::path(std::string_view relative) const {
    return m_folder.filePath(toQString(relative));
}

QString GameFolder::write(std::string_view relative, std::string_view bytes) const {
    QFile file{path(relative)};
    QDir{}.mkpath(QFileInfo{file}.path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

std::string GameFolder::read(std::string_view relative) const {
    const Result<std::string> bytes =
        readDiskFile(GameFile{std::string{relative}, path().toStdString()}.location(), limits::fileBytes);
    return bytes ? *bytes : "(none)";
}

std::string GameFolder::list(std::string_view relative) const {
    const std::filesystem::path top = pathOf(path(relative).toStdString());
    std::set<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{top, error})
        names.insert(bytesOf(entry.path().lexically_relative(top)));
    std::string text;
    for (const std::string& name : names)
        text.append(text.empty() ? "" : " ").append(name);
    return text;
}

}  // namespace lacquer
