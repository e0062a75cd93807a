#include "core/jobs/checks/ModelChecks.h"

#include "core/game/Parallel.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/ImageSearch.h"
#include "core/jobs/checks/StorageChecks.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/needs/Pattern.h"
#include "core/material/LookAlikes.h"

#include <algorithm>

namespace lacquer {
namespace {

/// False if the name has neither a definition nor an image that the game can use.
bool noteModelMaterial(AssetReport& report, const std::string& name, const Namer& namer) {
    if (name.empty() || name.starts_with('*') || report.game.find(name, Usage::Model) ||
        report.game.setup().assumeImages)
        return true;
    const std::string image{imageNameOfMaterial(report.files, name)};
    report.addImageUse({image, Asset::Image, namer});
    return report.files.findImage(image) != nullptr;
}

Message withCauseOfMissingImage(const AssetReport& report, Message message, std::string_view material) {
    const Message cause = whyImageIsUnusable(report.files, imageNameOfMaterial(report.files, material));
    return cause.empty() ? message : message.then(cause);
}

/// Where there are levels, a model that none of them draws may be one for the map compiler, which has other limits and
/// may change its materials, or one that the game's code dresses.
void checkModel(AssetReport& report, const GameFile& file, bool hasSkins, bool hasLevels) {
    const ModelFacts& facts = report.facts.model(file);
    const bool isInLevel = !report.usesOf(file).empty();
    const auto add = [&](std::string_view id, Message message) {
        if (hasLevels && !isInLevel)
            message.then({LACQUER_TR_NOOP("For now no level draws this model.")});
        report.add(file, hasLevels && !isInLevel ? Severity::Warning : Severity::Error, id, std::move(message)).inUse =
            isInLevel;
    };
    if (!facts.fault.empty())
        add("model-unreadable", explainedIfPointer(report.files, file, facts.fault));
    for (const ModelFacts::Surface& surface : facts.surfaces) {
        for (const std::string& material : surface.materials) {
            if (!noteModelMaterial(report, material, {file.path, &file}) && !hasSkins)
                add("material-not-found", missingMaterialOfModel(report, file, material));
        }
    }
}

/// True if it has any, which are then the cause of whatever else is wrong.
bool checkLookAlikesOfSkin(AssetReport& report, const GameFile& file, std::string_view text) {
    bool found = false;
    const LineIndex lines{text};
    for (int number = 1; number <= lines.lineCount(); ++number) {
        Span line = lines.lineSpan(number);
        line.end = line.begin + static_cast<std::uint32_t>(std::min(line.in(text).find("//"), line.in(text).size()));
        for (Diagnostic& one : findLookAlikes(text, line)) {
            // Space between names does no harm on a PC.
            const bool splitsName = one.fixes.front().edit.front().text != " ";
            found = found || splitsName;
            Problem& problem = report.add(
                Namer{.file = &file, .span = one.span}, splitsName ? Severity::Error : Severity::Warning, one.id,
                one.message.then({LACQUER_TR_NOOP("The game may misread line %1 of %2."), number, file.path}));
            problem.repair =
                repairOf(report, file, one.fixes.front().title,
                         [edit = one.fixes.front().edit](const std::string& bytes) { return applyEdit(bytes, edit); });
        }
    }
    return found;
}

/// As with models, a skin is in doubt if nothing shows what it dresses.
void checkSkin(AssetReport& report, const GameFile& file, bool hasLevels) {
    const Result<std::string> text = report.files.read(file, limits::scriptBytes);
    if (!text || checkLookAlikesOfSkin(report, file, *text))
        return;
    const std::string modelPath = modelDressedBy(report.files, file.path);
    const GameFile* model = report.files.find(modelPath);
    const std::vector<ModelFacts::Surface> surfaces =
        model != nullptr ? report.facts.model(*model).surfaces : std::vector<ModelFacts::Surface>{};
    const std::vector<SkinLine> lines = linesOfSkin(*text);
    const auto isOf = [](const SkinLine& line, const ModelFacts::Surface& surface) {
        return line.surface == asciiLower(surface.name);
    };
    // A skin that shares no surface with the model is another model's.
    const auto isNamed = [&](const ModelFacts::Surface& surface) {
        return std::ranges::any_of(lines, [&](const SkinLine& line) { return isOf(line, surface); });
    };
    // The engine drops an ending such as `_1` from a model's surfaces, but not from a skin's.
    const auto isNearlyNamed = [&](const ModelFacts::Surface& surface) {
        return isNamed(surface) || std::ranges::any_of(lines, [&](const SkinLine& line) {
                   return matchesPattern("%_{n}", line.surface, surface.name);
               });
    };
    const bool hasOnlyTags = model != nullptr && surfaces.empty() && report.facts.model(*model).fault.empty();
    const bool fitsModel = hasOnlyTags || std::ranges::any_of(surfaces, isNearlyNamed);
    for (const SkinLine& line : lines) {
        const Namer namer{file.path, &file, {}, line.span};
        const bool isDrawn =
            !fitsModel || std::ranges::any_of(surfaces, [&](const auto& one) { return isOf(line, one); });
        if (line.material.starts_with(',') && line.surface != ",")
            report.add(namer, Severity::Error, "material-not-found",
                       {LACQUER_TR_NOOP("In %1 a space stands before the comma after '%2', so the game misreads this "
                                        "line. Remove the space."),
                        file.path, line.surface});
        else if (!noteModelMaterial(report, line.material, namer) && isDrawn && !line.hides())
            report.add(
                namer, fitsModel || !report.usesOf(file).empty() || !hasLevels ? Severity::Error : Severity::Warning,
                "material-not-found",
                withCauseOfMissingImage(
                    report,
                    {LACQUER_TR_NOOP(
                         "%1 has neither a script nor an image, so with the skin %2 the surface '%3' is not drawn."),
                     line.material, file.path, line.surface},
                    line.material));
    }
    if (lines.size() > report.rules.mostSkinEntries)
        report.add(file, Severity::Warning, "engine-limit",
                   {LACQUER_TR_NOOP("%1 names more than %2 surfaces, and the game ignores the rest."), file.path,
                    report.rules.mostSkinEntries});
    std::set<std::string> bare;
    for (const ModelFacts::Surface& surface : surfaces) {
        if (!isNamed(surface))
            bare.insert(surface.name);
    }
    if (!bare.empty() && fitsModel && report.rules.skinsNameEverySurface)
        report.add(
            file, Severity::Warning, "skin-lacks-surface",
            {LACQUER_TR_NOOP("%1 has no line for these surfaces of %2, so players will see the dark grid on them: %3."),
             file.path, modelPath, someOf(bare)});
}

}  // namespace

Message missingMaterialOfModel(const AssetReport& report, const GameFile& model, std::string_view material) {
    return withCauseOfMissingImage(
        report,
        {LACQUER_TR_NOOP("%1 names %2, which has neither a script nor an image, so players will see the dark grid."),
         model.path, material},
        material);
}

void checkModelsAndSkins(AssetReport& report, const Progress& progress) {
    std::vector<const GameFile*> models = report.filesInScope();
    std::erase_if(models, [](const GameFile* file) { return !isModelPath(file->path); });
    forEachInParallel(models.size(), [&](std::size_t i) { report.facts.model(*models[i]); }, progress);
    // Models without their extensions. A skin whose name tells no model may dress any in its folder.
    std::set<std::string> dressed;
    for (const GameFile* skin : models.empty() ? std::vector<const GameFile*>{} : report.files.list({}, ".skin")) {
        const std::string model = modelDressedBy(report.files, skin->path);
        const std::string name = asciiLower(model.empty() ? folderOf(skin->path) : withoutExtension(model));
        dressed.insert({name, name + "_1", name + "_2"});
    }
    const bool hasLevels = !report.filesInScope(".bsp").empty();
    for (const GameFile* model : models)
        checkModel(report, *model,
                   dressed.contains(asciiLower(withoutExtension(model->path))) ||
                       dressed.contains(asciiLower(folderOf(model->path))),
                   hasLevels);
    for (const GameFile* skin : report.filesInScope(".skin")) {
        progress.report();
        checkSkin(report, *skin, hasLevels);
    }
}

}  // namespace lacquer
