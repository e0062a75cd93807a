#include "app/cli/InspectReport.h"

#include "app/cli/Output.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/mapcompiler/ExplainLight.h"

#include <algorithm>

namespace lacquer {
namespace {

std::string fileOf(const ResolvedMaterial& material) {
    return material.definition ? displayPath(material.definition->source->file().location()) : "";
}

int lineOf(const ResolvedMaterial& material) {
    return material.definition ? material.definition->line() : 0;
}

std::string placeOf(const ResolvedMaterial& material) {
    return material.definition ? fileOf(material) + ":" + std::to_string(lineOf(material)) : "no script";
}

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size() + 1), ' ');
    return text;
}

Message statusOf(const Game& game, const ResolvedMaterial& material) {
    const Verdict verdict = material.compiled.verdict;
    if (!material.definition || verdict == Verdict::FileSkipped ||
        (game.definitionsOf(material.definition->name()).size() == 1 &&
         game.standingOf(*material.definition) == Standing::Used))
        return explainVerdict(verdict);
    Message standing = explainStanding(game, *material.definition);
    return verdict == Verdict::Accepted ? standing : standing.then(explainVerdict(verdict));
}

std::optional<ExplainedLight> lightOf(const Game& game, const ResolvedMaterial& material) {
    return material.definition ? explainLight(game, *material.definition) : std::nullopt;
}

glm::vec3 colorOf(const Game& game, const ExplainedLight& light) {
    return light.writtenColor ? *light.writtenColor : colorOfLightImage(*game.files(), light.image);
}

OrderedJson lightJson(const Game& game, const ResolvedMaterial& material) {
    const std::optional<ExplainedLight> light = lightOf(game, material);
    if (!light)
        return nullptr;
    OrderedJson json{{"color", nullptr},
                     {"color_explanation", nullptr},
                     {"image", textOrNull(light->image)},
                     {"image_explanation", light->imageReason.english()}};
    if (light->emits) {
        const glm::dvec3 color = glm::round(glm::dvec3{colorOf(game, *light)} * 1000.0) / 1000.0;
        json["color"] = {color.r, color.g, color.b};
        json["color_explanation"] = light->colorReason.english();
    }
    return json;
}

}  // namespace

bool isAccepted(const Game& game, const ResolvedMaterial& material) {
    return material.compiled.verdict == Verdict::Accepted &&
           (!material.definition || game.standingOf(*material.definition) != Standing::Unreachable);
}

OrderedJson inspectionJson(const Game& game, const ResolvedMaterial& material) {
    auto values = OrderedJson::array();
    for (const ExplainedValue& value : explainValues(material)) {
        // What JSON cannot say, such as an infinite number, becomes text.
        const OrderedJson parsed = OrderedJson::parse(value.value, nullptr, false);
        values.push_back({{"key", toUtf8(value.key)},
                          {"value", parsed.is_discarded() ? OrderedJson(toUtf8(value.value)) : parsed},
                          {"origin", value.written() ? "written" : "implied"},
                          {"rule", textOrNull(ruleInfo(value.rule).id)},
                          {"line", positiveOrNull(value.line)},
                          {"explanation", textOrNull(value.explanation.english())}});
    }
    return {{"name", toUtf8(material.compiled.material.name)},
            {"file", textOrNull(fileOf(material))},
            {"line", positiveOrNull(lineOf(material))},
            {"accepted", isAccepted(game, material)},
            {"status", toUtf8(statusOf(game, material).english())},
            {"values", std::move(values)},
            {"light", lightJson(game, material)}};
}

void printInspection(const Game& game, const ResolvedMaterial& material) {
    constexpr std::size_t valueColumn = 58;
    printLine(material.compiled.material.name + "  (" + placeOf(material) + ")");
    printLine("  " + statusOf(game, material).english());
    for (const ExplainedValue& value : explainValues(material)) {
        std::string reason =
            value.written() ? "written on line " + std::to_string(value.line) + (value.explanation.empty() ? "" : ". ")
                            : "";
        reason +=
            value.explanation.english() + (value.written() ? "" : " [" + std::string{ruleInfo(value.rule).id} + "]");
        printLine(padded("  " + value.key + " = " + value.value, valueColumn) + reason);
    }
    if (const std::optional<ExplainedLight> light = lightOf(game, material)) {
        if (light->emits)
            printLine(padded("  Emitted colour: " + formatLightColor(colorOf(game, *light)), valueColumn) +
                      light->colorReason.english());
        printLine(padded("  Light image: " + (light->image.empty() ? "none" : light->image), valueColumn) +
                  light->imageReason.english());
    }
    for (const Note& note : material.compiled.notes) {
        if (note.ineffective && material.definition) {
            const SourceFile& source = *material.definition->source;
            printLine("  Line " + std::to_string(source.lines().lineOf(note.span.begin)) + " has no effect. " +
                      explainNote(source, note).english() + " [" + std::string{ruleInfo(note.rule).id} + "]");
        }
    }
    printLine("");
}

void printSortRow(const ResolvedMaterial& material, bool tied) {
    const Reason* reason = material.compiled.reasonFor("sort");
    const std::string why{reason != nullptr && reason->rule != Rule::Written ? ruleInfo(reason->rule).id : "written"};
    printLine(padded(formatNumber(material.compiled.material.sort), 6) +
              padded(std::string{sortName(material.compiled.material.sort)}, 12) + padded(tied ? "tied" : "", 6) +
              padded(why, 18) + material.compiled.material.name);
}

}  // namespace lacquer
