#include "widgets/browser/Recipes.h"

#include "core/game/files/FileSystem.h"
#include "core/host/DiskFile.h"
#include "core/material/Text.h"
#include "core/material/explicit/ExplicitFormat.h"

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
            {QStringLiteral("terrain"), tr("Terrain"), tr("Two textures, blended by the alpha of the vertices.")},
            {QStringLiteral("water"), tr("Water"), tr("A liquid that ripples and drifts, and that players swim in.")},
            {QStringLiteral("sky"), tr("Sky"), tr("Two layers of drifting clouds, and a sun.")},
            {QStringLiteral("fog"), tr("Fog"), tr("A volume of fog. It needs no image.")},
            {QStringLiteral("flame"), tr("Flame"), tr("Flickering light that is added to what lies behind.")},
            {QStringLiteral("smoke"), tr("Soft Smoke"),
             tr("A puff that fades where it meets walls and floors, in engines that have depth fade.")},
            {QStringLiteral("lit"), tr("Lit"),
             tr("Bumps and highlights that follow the light. It is written in the explicit format, which Quake 3 "
                "cannot read."),
             true},
            {QStringLiteral("model"), tr("Model"), tr("A skin that is lit by the light around the model.")},
        };
    }
};

const GameFile* imageBeside(std::string_view stem, std::initializer_list<const char*> endings,
                            const FileSystem& files) {
    for (const char* ending : endings) {
        if (const GameFile* found = files.findImage(std::string{stem} + ending))
            return found;
    }
    return nullptr;
}

QString glowBeside(const QString& image, const FileSystem& files) {
    const GameFile* glow = imageBeside(withoutExtension(image.toStdString()),
                                       {".blend.tga", "_blend", ".glow.tga", "_glow", "_add", "_fx"}, files);
    return glow != nullptr ? toQString(glow->path) : image;
}

Material litMaterial(std::string name, const std::string& image, const FileSystem& files) {
    Stage stage{.features = {Lit{}}};
    if (image.empty())
        return {.name = std::move(name), .stages = {stage}};
    const GameFile* color = files.findImage(image);
    stage.image = FileImage{color != nullptr ? color->path : image};
    std::string_view stem = withoutExtension(image);
    stem.remove_suffix(endsWithIgnoringCase(stem, "_d") ? 2 : 0);
    const GameFile* withHeight = imageBeside(stem, {"_nh"}, files);
    if (const GameFile* normal =
            withHeight != nullptr ? withHeight : imageBeside(stem, {"_n", "_norm", "_normal", "_local"}, files))
        stage.features.emplace_back(NormalMap{{normal->path}});
    if (const GameFile* specular = imageBeside(stem, {"_s", "_spec", "_gloss"}, files)) {
        std::get<Lit>(stage.features.front()).reflectance = glm::vec3{0.25F};
        stage.features.emplace_back(SpecularMap{{specular->path}});
    }
    if (const GameFile* height = withHeight != nullptr ? withHeight : imageBeside(stem, {"_h", "_height"}, files))
        stage.features.emplace_back(
            HeightMap{{height->path}, withHeight != nullptr ? Channel::Alpha : Channel::Red, 0.03F});
    return {.name = std::move(name), .stages = {stage}};
}

QString asOneWord(const QString& path) {
    return path.contains(u' ') ? u'"' + path + u'"' : path;
}

}  // namespace

std::vector<Recipe> allRecipes() {
    return Recipes::all();
}

std::string recipeText(const Recipe& recipe, const QString& name, const QString& image, const FileSystem& files) {
    if (recipe.isExplicit)
        return writeExplicit({.materials = {{litMaterial(name.toStdString(), image.toStdString(), files)}}});
    QFile file{QStringLiteral(":/recipes/%1.shader").arg(recipe.id)};
    QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString{};
    const QString path = image.isEmpty() ? QStringLiteral("$whiteimage") : image;
    if (image.isEmpty())
        text.remove(QRegularExpression{QStringLiteral("\tqer_editorimage .*\n")})
            .replace(QStringLiteral("clampMap"), QStringLiteral("map"));
    text.replace(QStringLiteral("<glow>"), asOneWord(glowBeside(path, files)));
    return text.replace(QStringLiteral("<image>"), asOneWord(path))
        .replace(QStringLiteral("<name>"), name)
        .toStdString();
}

}  // namespace lacquer
