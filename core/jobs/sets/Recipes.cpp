#include "core/jobs/sets/Recipes.h"

#include "RecipeTemplates.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/Keyword.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view litRecipe = "lit";

constexpr Recipe recipeTable[] = {
    {"lightmapped", LACQUER_TR_NOOP("Lightmapped"),
     LACQUER_TR_NOOP("A wall or floor that the level's lights fall on.")},
    {"glow", LACQUER_TR_NOOP("Glow"), LACQUER_TR_NOOP("A lit wall whose bright parts shine, even in the dark.")},
    {"cut-out", LACQUER_TR_NOOP("Cut-out"),
     LACQUER_TR_NOOP("A fence, grate or leaf. The image's alpha makes the holes."), true},
    {"glass", LACQUER_TR_NOOP("Glass"), LACQUER_TR_NOOP("A see-through pane with a faint reflection."), true},
    {"decal", LACQUER_TR_NOOP("Decal"), LACQUER_TR_NOOP("A sign or stain that lies on a wall, blended by its alpha."),
     true},
    {"terrain", LACQUER_TR_NOOP("Terrain"), LACQUER_TR_NOOP("Two textures, blended by the alpha of the vertices.")},
    {"water", LACQUER_TR_NOOP("Water"), LACQUER_TR_NOOP("A liquid that ripples and drifts, and that players swim in.")},
    {"sky", LACQUER_TR_NOOP("Sky"), LACQUER_TR_NOOP("A sun, and a box of six faces or two layers of drifting clouds.")},
    {"fog", LACQUER_TR_NOOP("Fog"), LACQUER_TR_NOOP("A volume of fog. It needs no image.")},
    {"flame", LACQUER_TR_NOOP("Flame"), LACQUER_TR_NOOP("Flickering light that is added to what lies behind.")},
    {"smoke", LACQUER_TR_NOOP("Soft Smoke"),
     LACQUER_TR_NOOP("A puff that fades where it meets walls and floors, in engines that have depth fade."), true},
    {litRecipe, LACQUER_TR_NOOP("Lit"),
     LACQUER_TR_NOOP("Bumps and highlights that follow the light. Where the engine's scripts cannot say that, it is "
                     "written in the explicit format, which the game does not read.")},
    {"model", LACQUER_TR_NOOP("Model"), LACQUER_TR_NOOP("A skin that is lit by the light around the model.")},
};

Material litMaterialOf(std::string_view name, const Ingredients& images) {
    Stage stage{.features = {Lit{}}};
    if (!images.frames.empty())
        stage.image = FileImage{images.frames.front()};
    if (!images.normal.empty())
        stage.features.emplace_back(NormalMap{{images.normal}});
    if (!images.specular.empty()) {
        std::get<Lit>(stage.features.front()).reflectance = glm::vec3{0.25F};
        stage.features.emplace_back(SpecularMap{{images.specular}});
    }
    if (!images.height.empty())
        stage.features.emplace_back(
            HeightMap{{images.height}, images.height == images.normal ? Channel::Alpha : Channel::Red, 0.03F});
    return {.name = std::string{name}, .stages = {stage}};
}

std::string asOneWord(const std::string& path) {
    return path.find(' ') != std::string::npos ? '"' + path + '"' : path;
}

/// Of more frames than the engine takes, evenly spaced ones are kept, and the loop lasts as long.
std::string imageLineOf(std::string_view keyword, const std::vector<std::string>& frames, Dialect dialect) {
    constexpr std::size_t framesPerSecond = 10;
    if (frames.size() < 2)
        return frames.empty() ? "map $whiteimage" : std::string{keyword} + ' ' + asOneWord(frames.front());
    const std::size_t kept = std::min(frames.size(), traitsOf(dialect).mostFrames);
    std::string line = "animMap " + std::to_string(std::max<std::size_t>(framesPerSecond * kept / frames.size(), 1));
    for (std::size_t i = 0; i < kept; ++i)
        line += ' ' + asOneWord(frames[i * frames.size() / kept]);
    return line;
}

/// A line that starts with `<if X>` or `<unless X>` depends on the images.
std::string filledTemplate(std::string_view text, std::string_view name, const Ingredients& images, Dialect dialect) {
    const std::pair<std::string, bool> conditions[] = {
        {"image", !images.frames.empty()},
        {"glow", !images.glows.empty()},
        {"frames", images.frames.size() > 1},
        {"gradient", images.hasGradient},
        {"box", !images.skyBox.empty()},
        {"normal", !images.normal.empty() && images.height != images.normal},
        {"normal and height", !images.normal.empty() && images.height == images.normal},
        {"specular", !images.specular.empty()}};
    const std::pair<std::string_view, std::string> blanks[] = {
        {"<name>", std::string{name}},
        {"<box>", asOneWord(images.skyBox)},
        {"<normal>", asOneWord(images.normal)},
        {"<specular>", asOneWord(images.specular)},
        {"map <glow>", imageLineOf("map", images.glows.empty() ? images.frames : images.glows, dialect)},
        {"clampMap <image>", imageLineOf("clampMap", images.frames, dialect)},
        {"map <image>", imageLineOf("map", images.frames, dialect)},
        {"<image>", images.frames.empty() ? "$whiteimage" : asOneWord(images.frames.front())}};
    std::string filled;
    const LineIndex lines{text};
    for (int number = 1; number <= lines.lineCount(); ++number) {
        std::string line{lines.lineSpan(number).in(text)};
        bool isWanted = !line.empty();
        for (const auto& [word, holds] : conditions) {
            if (const bool asks = line.starts_with("<if " + word + '>');
                asks || line.starts_with("<unless " + word + '>')) {
                isWanted = asks == holds;
                line.erase(0, line.find('>') + 1);
            }
        }
        const auto* blank =
            std::ranges::find_if(blanks, [&](const auto& one) { return line.find(one.first) != std::string::npos; });
        if (blank != std::end(blanks))
            line.replace(line.find(blank->first), blank->first.size(), blank->second);
        if (isWanted)
            filled += line + '\n';
    }
    return filled;
}

}  // namespace

std::span<const Recipe> allRecipes() {
    return recipeTable;
}

const Recipe* recipeNamed(std::string_view id) {
    const Recipe* found = std::ranges::find(recipeTable, id, &Recipe::id);
    return found != std::end(recipeTable) ? found : nullptr;
}

Format formatOf(const Recipe& recipe, Dialect dialect) {
    const bool needsKeywords =
        recipe.id == litRecipe && (findKeyword("normalMap", KeywordLevel::Stage, dialect) == nullptr ||
                                   findKeyword("diffuseMap", KeywordLevel::Stage, dialect) == nullptr);
    return needsKeywords ? Format::Explicit : Format::Script;
}

std::string recipeText(const Recipe& recipe, std::string_view name, const Ingredients& ingredients, Dialect dialect) {
    if (formatOf(recipe, dialect) == Format::Explicit)
        return writeExplicit({.materials = {{litMaterialOf(name, ingredients)}}});
    const auto* text = std::ranges::find_if(recipeTemplates, [&](const auto& row) { return row.first == recipe.id; });
    return filledTemplate(text->second, name, ingredients, dialect);
}

}  // namespace lacquer
