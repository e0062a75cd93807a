#include "widgets/model/NewMaterial.h"

#include "core/host/DiskFile.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "widgets/model/Workspace.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lacquer {
namespace {

struct NewMaterial {
    Q_DECLARE_TR_FUNCTIONS(lacquer::NewMaterial)
};

}  // namespace

QString problemWithNewName(const Game& game, const QString& name) {
    static const QRegularExpression sound{QStringLiteral(R"(^[\w+@#~!&-]+(/[\w+@#~!&-]+)*$)")};
    if (!sound.match(name).hasMatch())
        return NewMaterial::tr("A name is a path like textures/castle/wall, without spaces or an extension.");
    if (name.toStdString().size() > longestMaterialName)
        return NewMaterial::tr("The game takes names of at most %1 characters.").arg(longestMaterialName);
    if (const auto others = game.definitionsOf(name.toStdString()); !others.empty())
        return NewMaterial::tr("%1 defines this name already.")
            .arg(toQString(others.front().definition.source->file().path));
    return {};
}

QString freeMaterialName(const Game& game, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; !game.definitionsOf(name.toStdString()).empty(); ++number)
        name = wanted + u'_' + QString::number(number);
    return name;
}

Document& addDefinition(Workspace& workspace, const GameFile& file, std::string_view text) {
    const SourcePointer source = workspace.game()->sourceAt(file.location());
    Document& document = source ? workspace.documentFor(*source) : workspace.createDocument(file, {});
    if (!document.bytes().empty() && document.source()->explicitFile() != nullptr)
        text.remove_prefix(std::min(text.find("[[material]]"), text.size()));
    document.apply({appendDefinition(document.bytes(), document.encode(toQString(text).remove(u'\r')))},
                   NewMaterial::tr("New Material"));
    const auto count = static_cast<int>(document.source()->definitions().size());
    if (count > 0)
        workspace.reveal(DefinitionRef{document.source(), count - 1});
    return document;
}

Document& addDefinition(Workspace& workspace, std::string_view name, std::string_view scriptText) {
    return addDefinition(workspace, fittingFileFor(*workspace.game(), name), scriptText);
}

}  // namespace lacquer
