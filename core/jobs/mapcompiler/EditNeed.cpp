#include "core/jobs/mapcompiler/EditNeed.h"

#include "core/assets/images/ImageFate.h"
#include "core/game/UsageIndex.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace lacquer {
namespace {

/// The lines of one stage in a form that ignores their order, spelling and spacing.
std::multiset<std::string> otherLinesOf(const MapMaterial& material, CompileNeed stage) {
    std::multiset<std::string> lines;
    for (const MapLine* line : material.otherLines) {
        if (line->directive->need != stage)
            continue;
        std::string text{line->directive->name};
        for (const MapWord& word : line->words.subspan(1))
            text.append(" ").append(isNumber(word.text) ? formatNumber(mapNumberOf(word.text)) : asciiLower(word.text));
        lines.insert(std::move(text));
    }
    return lines;
}

glm::ivec2 sizeOnBrushes(const MapMaterial& material, const FileSystem& files) {
    constexpr int sideOfWhiteImage = 64;
    const GameFile* file = files.find(material.sizeImage);
    if (material.textureSize || file == nullptr)
        return material.textureSize.value_or(glm::ivec2{sideOfWhiteImage});
    const ImageFate fate = files.fateOf(*file);
    return {fate.width, fate.height};
}

/// Without what has no effect on this material, and without what only `-bounce` reads.
LightSettings directLightOf(LightSettings light) {
    const bool emits = light.surfaceLight > 0 || !light.skyLights.empty();
    if (!light.alphaShadow && !light.lightFilter && (!emits || light.color))
        light.image.clear();
    if (!emits)
        light.color.reset();
    if (light.skyLights.empty())
        light.skyBox.clear();
    light.bounceScale = 1;
    return light;
}

bool reflects(const LightSettings& light) {
    return !light.sky && !light.translucent && !light.noDraw;
}

/// The sources of a game whose text the other does not have in the same place.
std::vector<SourcePointer> sourcesOnlyIn(const Game& game, const Game& other) {
    std::vector<SourcePointer> sources = game.sources();
    std::erase_if(sources, [&](const SourcePointer& source) {
        const SourcePointer twin = other.placeOf(*source) >= 0 ? source : other.sourceAt(source->file().location());
        return twin == source || (twin && twin->text() == source->text());
    });
    return sources;
}

void addNamesIn(const SourceFile& source, const Game& other, std::set<std::string_view>& names) {
    if (source.isScript()) {
        for (const MapDefinition& definition : source.mapScript().definitions)
            names.insert(definition.name);
        return;
    }
    // Explicit definitions are dear to read as scripts, and no slip in one changes another.
    std::set<std::string_view> unchanged;
    if (const SourcePointer twin = other.sourceAt(source.file().location())) {
        for (const DefinitionOutline& definition : twin->definitions())
            unchanged.insert(definition.span.in(twin->text()));
    }
    for (const DefinitionOutline& definition : source.definitions()) {
        if (!unchanged.contains(definition.span.in(source.text())))
            names.insert(withoutCompilerSuffix(definition.name));
    }
}

}  // namespace

bool isForBrushes(std::string_view material) {
    return startsWithIgnoringCase(material, "textures/");
}

EditNeed differenceBetween(const MapMaterial& before, const FileSystem& filesBefore, const MapMaterial& after,
                           const FileSystem& filesAfter) {
    const auto built = [](const MapMaterial& m) {
        return std::tuple{m.bits,
                          m.shape,
                          m.light.translucent,
                          m.light.autosprite,
                          asciiLower(m.storedName),
                          otherLinesOf(m, CompileNeed::Full)};
    };
    const auto lit = [](const MapMaterial& m) {
        return std::tuple{directLightOf(m.light), otherLinesOf(m, CompileNeed::Light)};
    };
    const auto bounced = [](const MapMaterial& m) { return std::tie(m.light.image, m.light.bounceScale); };
    const bool keepsSizeImage = before.sizeImage == after.sizeImage && before.textureSize == after.textureSize;
    if (built(before) != built(after) ||
        (!keepsSizeImage && sizeOnBrushes(before, filesBefore) != sizeOnBrushes(after, filesAfter)))
        return {CompileNeed::Full};
    if (lit(before) != lit(after))
        return {CompileNeed::Light};
    return reflects(after.light) && bounced(before) != bounced(after) ? EditNeed{CompileNeed::Light, true} : EditNeed{};
}

std::optional<EditNeed> needOfEdit(const Game& saved, const Game& edited, const UsageIndex* uses) {
    std::set<std::string_view> names;
    bool isEdited = false;
    for (const auto& [game, other] : {std::pair{&saved, &edited}, {&edited, &saved}}) {
        for (const SourcePointer& source : sourcesOnlyIn(*game, *other)) {
            isEdited = true;
            addNamesIn(*source, *other, names);
        }
    }
    if (!isEdited)
        return std::nullopt;
    const MapMaterials before{saved};
    const MapMaterials after{edited};
    const auto weight = [](const EditNeed& one) { return std::pair{one.need, !one.onlyWithBounce}; };
    EditNeed most;
    for (const std::string_view name : names) {
        if (!isForBrushes(name) && (uses == nullptr || !uses->isUsedByLevel(name)))
            continue;
        EditNeed need =
            differenceBetween(before.materialOf(name), *saved.files(), after.materialOf(name), *edited.files());
        need.material = name;
        if (weight(need) > weight(most))
            most = std::move(need);
    }
    const auto isUnread = [&](const SourcePointer& source) {
        return source->isScript() && after.readingOf(*source) == nullptr &&
               std::ranges::any_of(source->definitions(), isForBrushes, &DefinitionOutline::name);
    };
    most.isUnread = most.need == CompileNeed::Nothing && std::ranges::any_of(sourcesOnlyIn(edited, saved), isUnread);
    return most;
}

Message describeNeed(const EditNeed& need) {
    if (need.isUnread)
        return {LACQUER_TR_NOOP("The map compiler skips this script")};
    if (need.need == CompileNeed::Nothing)
        return {LACQUER_TR_NOOP("This edit needs no compile")};
    if (need.need == CompileNeed::Full)
        return {LACQUER_TR_NOOP("This edit needs a full compile")};
    return {need.onlyWithBounce ? LACQUER_TR_NOOP("This edit needs -light, if you use -bounce")
                                : LACQUER_TR_NOOP("This edit needs -light")};
}

}  // namespace lacquer
