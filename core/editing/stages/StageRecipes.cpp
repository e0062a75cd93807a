#include "core/editing/stages/StageRecipes.h"

#include "core/editing/text/Pieces.h"
#include "core/jobs/sets/Companions.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr StageRecipe recipeTable[] = {
    {"image", LACQUER_TR_NOOP("Image"), LACQUER_TR_NOOP("An image, multiplied with the stages before it."),
     "map IMAGE\nblendFunc filter\nrgbGen identity"},
    {"lightmap", LACQUER_TR_NOOP("Lightmap"), LACQUER_TR_NOOP("The level's baked light and shadow."),
     "map $lightmap\nblendFunc filter\nrgbGen identity"},
    {"glow", LACQUER_TR_NOOP("Glow"), LACQUER_TR_NOOP("Adds light that shadows do not dim."),
     "map GLOW\nblendFunc add"},
    {"pulse", LACQUER_TR_NOOP("Pulsing Glow"), LACQUER_TR_NOOP("A glow that swells and fades."),
     "map GLOW\nblendFunc add\nrgbGen wave sin 0.5 0.5 0 0.5"},
    {"scroll", LACQUER_TR_NOOP("Scrolling Layer"), LACQUER_TR_NOOP("A faint copy that drifts over the surface."),
     "map IMAGE\nblendFunc add\nrgbGen const ( 0.25 0.25 0.25 )\ntcMod scroll 0.1 0.05"},
    {"swirl", LACQUER_TR_NOOP("Swirling Layer"), LACQUER_TR_NOOP("A half-transparent copy that moves like a liquid."),
     "map IMAGE\nblendFunc blend\nalphaGen const 0.5\ntcMod turb 0 0.1 0 0.2"},
    {"reflection", LACQUER_TR_NOOP("Reflection"), LACQUER_TR_NOOP("A sheen that moves with the viewer."),
     "map IMAGE\nblendFunc add\nrgbGen const ( 0.2 0.2 0.2 )\ntcGen environment"},
    {"overlay", LACQUER_TR_NOOP("Overlay"), LACQUER_TR_NOOP("An image laid on top, as far as its alpha says."),
     "map IMAGE\nblendFunc blend"},
    {"cutout", LACQUER_TR_NOOP("Cut-out"), LACQUER_TR_NOOP("An image with holes where its alpha is low."),
     "map IMAGE\nrgbGen identity\nalphaFunc GE128\ndepthWrite"},
    {"detail", LACQUER_TR_NOOP("Detail"), LACQUER_TR_NOOP("Fine grain for close views. Players can switch it off."),
     "map IMAGE\nblendFunc GL_DST_COLOR GL_SRC_COLOR\ntcMod scale 4 4\ndetail"},
    {"tint", LACQUER_TR_NOOP("Tint"), LACQUER_TR_NOOP("Multiplies everything so far by a colour."),
     "map $whiteimage\nblendFunc filter\nrgbGen const ( 1 0.8 0.6 )"},
};

std::string mainImageOf(const Game& game, const Material& material) {
    std::vector<std::string> paths;
    forEachStageImage(material, [&](const Image& image) {
        if (const auto* file = std::get_if<FileImage>(&image))
            paths.push_back(file->path);
    });
    const GameFile* namesake = game.files()->findImage(material.name);
    if (namesake != nullptr && (paths.empty() || std::ranges::find(paths, namesake->path) != paths.end()))
        return namesake->path;
    return paths.empty() ? "$whiteimage" : paths.front();
}

/// Artists name the glowing part of an image after the image.
std::string glowImageFor(const Game& game, const std::string& image) {
    const GameFile* glow = findCompanion(*game.files(), withoutExtension(image), CompanionRole::Glow);
    return glow != nullptr ? glow->path : image;
}

std::string asImageWord(const std::string& path) {
    const bool plain = std::ranges::all_of(path, [](unsigned char c) { return c > ' ' && c < 0x80; });
    return plain ? path : '"' + path + '"';
}

}  // namespace

std::span<const StageRecipe> stageRecipes() {
    return recipeTable;
}

std::string recipeStage(const StageRecipe& recipe, const Game& game, const Material& material) {
    const std::string image = mainImageOf(game, material);
    const bool first = material.stages.empty();
    std::string text = "{\n";
    for (const std::string_view line : splitLines(recipe.lines)) {
        if (line == "map IMAGE" || line == "map GLOW")
            text += "\tmap " + asImageWord(line == "map GLOW" ? glowImageFor(game, image) : image) + '\n';
        else if (!first || line != "blendFunc filter")
            text.append("\t").append(line).append("\n");
    }
    // Over a cut-out, a stage must keep to the pixels that are left.
    if (!first && material.stages.front().alphaTest.compare != Compare::Always && material.stages.front().depth.write &&
        recipe.lines.find("alphaFunc") == std::string_view::npos)
        text += "\tdepthFunc equal\n";
    return text + "}\n";
}

}  // namespace lacquer
