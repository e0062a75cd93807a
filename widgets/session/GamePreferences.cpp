#include "widgets/session/GamePreferences.h"

#include "core/host/DiskFile.h"
#include "core/host/GameInputs.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

QString preferencesKeyOf(const GameOptions& game) {
    const auto whole =
        std::ranges::find_if(game.inputs, [](const QString& input) { return gameRootOf(input) == input; });
    const QByteArray root = gameRootOf(whole != game.inputs.end() ? *whole : game.inputs.value(0)).toUtf8();
    return u"games/"_s + QString::fromLatin1(QCryptographicHash::hash(root, QCryptographicHash::Sha1).toHex());
}

}  // namespace

QString gameTitle(const GameOptions& options) {
    if (options.inputs.isEmpty())
        return {};
    QString name = QFileInfo{options.inputs.first()}.fileName();
    if (options.baseGames.isEmpty())
        return name;
    // A user's folder has the name of the game folder that it lies over.
    if (name == QFileInfo{options.baseGames.first()}.fileName())
        name = QFileInfo{options.inputs.first()}.dir().dirName();
    //: A mod and the game underneath it
    return QCoreApplication::translate("lacquer::GamePreferences", "%1 on %2")
        .arg(name, QFileInfo{options.baseGames.first()}.fileName());
}

GamePreferences loadGamePreferences(const QSettings& settings, const GameOptions& game) {
    const QVariantMap map = settings.value(preferencesKeyOf(game)).toMap();
    std::vector<Dialect> alsoCheck;
    for (const QString& key : map[QStringLiteral("alsoCheck")].toStringList()) {
        if (const std::optional<Dialect> dialect = dialectWithKey(key))
            alsoCheck.push_back(*dialect);
    }
    return {dialectWithKey(map[QStringLiteral("dialect")].toString()),
            map[QStringLiteral("baseGames")].toStringList(),
            map[QStringLiteral("disabledChecks")].toStringList(),
            map[QStringLiteral("modFolder")].toString(),
            alsoCheck,
            encodingNamed(map[QStringLiteral("encoding")].toString().toStdString())};
}

void storeGamePreferences(QSettings& settings, const GameOptions& game, const GamePreferences& preferences) {
    QStringList alsoCheck;
    std::ranges::transform(preferences.alsoCheck, std::back_inserter(alsoCheck), dialectKey);
    settings.setValue(
        preferencesKeyOf(game),
        QVariantMap{{QStringLiteral("dialect"), preferences.dialect ? dialectKey(*preferences.dialect) : QString{}},
                    {QStringLiteral("baseGames"), preferences.baseGames},
                    {QStringLiteral("disabledChecks"), preferences.disabledChecks},
                    {QStringLiteral("modFolder"), preferences.modFolder},
                    {QStringLiteral("alsoCheck"), alsoCheck},
                    {QStringLiteral("encoding"),
                     preferences.encoding ? toQString(encodingName(*preferences.encoding)) : QString{}}});
}

QVariantMap toVariant(const GameOptions& options) {
    return {{QStringLiteral("inputs"), options.inputs},
            {QStringLiteral("baseGames"), options.baseGames},
            {QStringLiteral("dialect"), dialectKey(options.dialect)}};
}

GameOptions gameOptionsFrom(const QVariantMap& map) {
    return {.inputs = map[QStringLiteral("inputs")].toStringList(),
            .baseGames = map[QStringLiteral("baseGames")].toStringList(),
            .dialect = dialectWithKey(map[QStringLiteral("dialect")].toString()).value_or(plainDialect)};
}

QString dialectKey(Dialect dialect) {
    return toQString(dialectId(dialect));
}

std::optional<Dialect> dialectWithKey(const QString& key) {
    return dialectWithId(key.toStdString());
}

}  // namespace lacquer
