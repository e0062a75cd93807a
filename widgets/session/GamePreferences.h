#pragma once

#include "core/game/Game.h"
#include "core/host/GameInputs.h"

#include <QVariant>

class QSettings;

namespace lacquer {

/// What the user chose for one game.
struct GamePreferences {
    std::optional<Dialect> dialect;
    QStringList baseGames;
    /// Ids of the checks that are turned off.
    QStringList disabledChecks;
    /// Where this game's packed scripts were last saved.
    QString modFolder;
    /// The other engines that are checked for.
    std::vector<Dialect> alsoCheck;
    std::optional<Encoding> encoding;
};

/// A short name for menus and the title bar: "baseoa", "mymod on baseoa".
QString gameTitle(const GameOptions& options);

/// A game is known by its first folder or pk3, or else by the root of its first file.
GamePreferences loadGamePreferences(const QSettings& settings, const GameOptions& game);
void storeGamePreferences(QSettings& settings, const GameOptions& game, const GamePreferences& preferences);

QVariantMap toVariant(const GameOptions& options);
GameOptions gameOptionsFrom(const QVariantMap& map);

QString dialectKey(Dialect dialect);
std::optional<Dialect> dialectWithKey(const QString& key);

}  // namespace lacquer
