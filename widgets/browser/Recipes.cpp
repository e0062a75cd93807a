#include "widgets/browser/Recipes.h"

#include "core/game/DiskFile.h"
#include "core/game/FileSystem.h"
#include "core/material/Text.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace lacquer {
namespace {

class Recipes {
    Q_DECLARE_TR_FUNCTIONS(lacquer::Recipes)

public:
    static std::vector<Recipe> all() {
        return {
            {QStringLiteral("lightmapped"), tr("Lightmapped"), tr("A wall or floor that the level's lights fall on.")},
            {QStringLiteral("glow"), tr("Glow"),
             tr("A lit wall whose bright parts shine and pulse, even in the dark.")},
            {QStringLiteral("cut-out"), tr("Cut-out"),
             tr("A fence, grate or leaf. The image's alpha makes the holes.")},
            {QStringLiteral("glass"), tr("Glass"), tr("A see-through pane with a faint reflection.")},
            {QStringLiteral("decal"), tr("Decal"), tr("A sign or stain that lies on a wall, blended by its alpha.")},
            {QStringLiteral("water"), tr("Water"), tr("A liquid that ripples and drifts, and that players swim in.")},
            {QStringLiteral("sky"), tr("Sky"), tr("Two layers of drifting clouds, and a sun.")},
            {QStringLiteral("fog"), tr("Fog"), tr("A volume of fog. It needs no image.")},
            {QStringLiteral("flame"), tr("Flame"), tr("Flickering light that is added to what lies behind.")},
            {QStringLiteral("model"), tr("Model"), tr("A skin that is lit by the light around the model.")},
        };
    }
};

QString glowBeside(const QString& image, const FileSystem& files) {
    const std::string stem{withoutExtension(image.toStdString())};
    for (const char* ending : {".blend.tga", "_blend", ".glow.tga", "_glow", "_add", "_fx"}) {
        if (const GameFile* glow = files.findImage(stem + ending))
            return toQString(glow->path);
    }
    return image;
}

QString asOneWord(const QString& path) {
    return path.contains(u' ') ? u'"' + path + u'"' : path;
}

}  // namespace

std::vector<Recipe> allRecipes() {
    return Recipes::all();
}

std::string recipeText(const QString& id, const QString& name, const QString& image, const FileSystem& files) {
    QFile file{QStringLiteral(":/recipes/%1.shader").arg(id)};
    QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString{};
    const QString path = image.isEmpty() ? QStringLiteral("$whiteimage") : image;
    if (image.isEmpty())
        text.remove(QRegularExpression{QStringLiteral("\tqer_editorimage .*\n")});
    text.replace(QStringLiteral("<glow>"), asOneWord(glowBeside(path, files)));
    return text.replace(QStringLiteral("<image>"), asOneWord(path))
        .replace(QStringLiteral("<name>"), name)
        .toStdString();
}

}  // namespace lacquer
