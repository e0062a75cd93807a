#pragma once

#include <QString>

#include <string>

namespace lacquer {

/// From now on, games and their user folders are looked for there.
inline void useAsHome(const QString& folder) {
    for (const char* variable : {"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"})
        qputenv(variable, folder.toLocal8Bit());
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qunsetenv(variable);
}

/// Gives the games' user folders in a text the names that they have below such a home on this system.
inline std::string withUserFolders(const QString& onLinux) {
    QString text = onLinux;  // NOLINT(performance-unnecessary-copy-initialization)
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
#ifdef Q_OS_WIN
    const QString data;
#else
    const QString data = QStringLiteral("Library/Application Support/");
#endif
    text.replace(QStringLiteral(".padman"), data + QStringLiteral("Padman"));
    text.replace(QStringLiteral(".q3a"), data + QStringLiteral("Quake3"));
#endif
    return text.toStdString();
}

}  // namespace lacquer
