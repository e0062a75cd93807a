#pragma once

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace lacquer {

struct NamedBytes {
    std::string path;
    std::string bytes;
};

/// A pk3 with exactly these entries in this order, stored without compression.
std::string buildZip(const std::vector<NamedBytes>& entries);

/// A temporary folder to build games in.
class GameFolder {
public:
    GameFolder() = default;
    explicit GameFolder(const std::vector<NamedBytes>& files);

    QString path() const { return m_folder.path(); }
    QString path(std::string_view relative) const;
    /// Makes the folders on the way, and returns the absolute path.
    QString write(std::string_view relative, std::string_view bytes) const;

    /// "(none)" for a file that is not there.
    std::string read(std::string_view relative) const;

    /// Every file and folder below that one, hidden ones too, sorted and with spaces between them.
    std::string list(std::string_view relative = {}) const;

private:
    QTemporaryDir m_folder;
};

}  // namespace lacquer
