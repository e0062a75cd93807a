#include "widgets/model/NewMaterial.h"

#include "core/host/DiskFile.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "core/jobs/sets/Recipes.h"
#include "widgets/model/DecodedText.h"
#include "widgets/model/Workspace.h"

#include <QCoreApplication>

#include <algorithm>

namespace lacquer {
namespace {

struct NewMaterial {
    Q_DECLARE_TR_FUNCTIONS(lacquer::NewMaterial)
};

}  // namespace

QString freeMaterialName(const Game& game, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; !game.definitionsOf(name.toStdString()).empty(); ++number)
        name = wanted + u'_' + QString::number(number);
    return name;
}

bool offersRecipe(const Game& game, const Recipe& recipe) {
    return formatOf(recipe, game.dialect()) == Format::Script ||
           !std::ranges::all_of(game.sources(), &SourceFile::isScript);
}

Document& addDefinition(Workspace& workspace, const GameFile& file, std::string_view text) {
    const SourcePointer source = workspace.game()->sourceAt(file.location());
    Document& document = source ? workspace.documentFor(*source) : workspace.createDocument(file, {});
    const Encoding encoding = encodingOf(text, workspace.options().encoding);
    const std::optional<std::string> encoded = document.encode(toQString(text, encoding).remove(u'\r'));
    if (!encoded)
        return document;
    document.apply({appendDefinitions(document.bytes(), document.source()->format(), *encoded)},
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
