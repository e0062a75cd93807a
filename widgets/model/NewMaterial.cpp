#include "widgets/model/NewMaterial.h"
#include "core/game/GameInputs.h"

#include "core/game/DiskFile.h"
#include "widgets/model/Workspace.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// "base_wall" for "textures/base_wall/metal".
std::string scriptStemFor(std::string_view material) {
    const QStringList parts = toQString(material).toLower().split(u'/', Qt::SkipEmptyParts);
    QString stem = parts.size() < 2 ? QString{} : parts[parts.size() > 2 ? 1 : 0];
    stem.remove(QRegularExpression{QStringLiteral("[^a-z0-9_-]")});
    return stem.isEmpty() ? "custom" : stem.toStdString();
}

/// A file without materials says `material = []`, after which TOML allows no more.
bool takesDefinitions(const SourceFile& source) {
    if (const ExplicitFile* file = source.explicitFile())
        return file->diagnostics.empty() && !source.definitions().empty();
    return !source.script()->rejected;
}

GameFile fittingFileFor(const Game& game, std::string_view material, std::string_view folder, std::string_view suffix) {
    const QStringList& roots = game.files()->roots();
    const QString container = roots.isEmpty() ? QDir::homePath() : roots.last();

    for (int attempt = 0;; ++attempt) {
        const std::string tail = attempt == 0 ? "" : "_custom" + (attempt == 1 ? "" : std::to_string(attempt));
        const std::string path =
            std::string{folder}.append("/").append(scriptStemFor(material)).append(tail).append(suffix);
        const auto taken = std::ranges::find_if(game.sources(), [&](const SourcePointer& source) {
            return equalsIgnoringCase(source->file().path, path) && !game.isShadowed(*source);
        });
        if (taken == game.sources().end() && game.files()->find(path) == nullptr)
            return {.path = path, .container = container};
        if (taken != game.sources().end() && !(*taken)->file().packed && (*taken)->file().container == container &&
            takesDefinitions(**taken))
            return (*taken)->file();
    }
}

}  // namespace

GameFile fittingScriptFor(const Game& game, std::string_view material) {
    return fittingFileFor(game, material, scriptFolder(game.options().dialect), ".shader");
}

GameFile fittingExplicitFileFor(const Game& game, std::string_view material) {
    return fittingFileFor(game, material, "materials", explicitFileSuffix);
}

Document& addDefinition(Workspace& workspace, const GameFile& file, std::string_view text) {
    const SourcePointer source = workspace.game()->sourceAt(file.location());
    Document& document = source ? workspace.documentFor(*source) : workspace.createDocument(file, {});
    const QString before = toQString(document.bytes());
    if (!before.isEmpty() && document.source()->explicitFile() != nullptr)
        text.remove_prefix(std::min(text.find("[[material]]"), text.size()));
    QString gap;
    if (!before.isEmpty() && !before.endsWith(u"\n\n") && !before.endsWith(u"\n\r\n"))
        gap = before.endsWith(u'\n') ? QStringLiteral("\n") : QStringLiteral("\n\n");
    const QString body = toQString(text).remove(u'\r') + (text.ends_with('\n') ? u""_s : u"\n"_s);
    const auto end = static_cast<std::uint32_t>(document.bytes().size());
    document.apply({{{end, end}, document.encode(QString{gap + body})}},
                   QCoreApplication::translate("lacquer::NewMaterial", "New Material"));
    const auto count = static_cast<int>(document.source()->definitions().size());
    if (count > 0)
        workspace.reveal(DefinitionRef{document.source(), count - 1});
    return document;
}

Document& addDefinition(Workspace& workspace, std::string_view name, std::string_view scriptText) {
    return addDefinition(workspace, fittingScriptFor(*workspace.game(), name), scriptText);
}

}  // namespace lacquer
