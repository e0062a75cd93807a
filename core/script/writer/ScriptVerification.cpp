#include "core/script/writer/ScriptVerification.h"

#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace lacquer {
namespace {

/// Finds a respelled image under its path again, and what the engine looks for by name under its own extension.
std::string pathAmong(const Material& wanted, std::string_view name) {
    std::vector<std::string> paths;
    if (const auto* sky = findKind<Sky>(wanted.features))
        paths = sky->box;
    if (const auto* inner = findKind<InnerSkyBox>(wanted.features))
        paths.insert(paths.end(), inner->box.begin(), inner->box.end());
    const bool isBare = withoutExtension(name) == name;
    for (const Stage& stage : isBare ? std::span{wanted.stages} : std::span<const Stage>{}) {
        if (const auto* file = std::get_if<FileImage>(&stage.image))
            paths.push_back(file->path);
        if (const auto* animation = std::get_if<AnimatedImage>(&stage.image))
            paths.insert(paths.end(), animation->paths.begin(), animation->paths.end());
        for (const StageFeature& feature : stage.features) {
            if (const FileImage* map = mapFileOf(feature))
                paths.push_back(map->path);
        }
    }
    if (std::ranges::count(paths, name) > 0)
        return std::string{name};
    const auto found = std::ranges::find_if(paths, [&](const std::string& path) {
        return equalsIgnoringCase(withoutExtension(path), withoutExtension(name));
    });
    return found != paths.end() && (isBare || name.ends_with(".tga")) && std::ranges::count(paths, name) == 0
               ? *found
               : std::string{name};
}

void dropLeadingSlashes(Image& image) {
    const auto drop = [](std::string& path) { path.erase(0, path.find_first_not_of('/')); };
    if (auto* file = std::get_if<FileImage>(&image))
        drop(file->path);
    if (auto* animation = std::get_if<AnimatedImage>(&image))
        std::ranges::for_each(animation->paths, drop);
}

template <typename SomeFeature>
void orderLike(std::vector<SomeFeature>& features, const std::vector<SomeFeature>& wanted) {
    std::ranges::stable_sort(features, {}, [&](const SomeFeature& feature) {
        return std::ranges::find(wanted, feature.index(), &SomeFeature::index) - wanted.begin();
    });
}

/// Evens out what may differ without changing anything that is drawn.
void normalize(Material& material, const Material& wanted) {
    material.usage = wanted.usage;
    material.tools = wanted.tools;
    orderLike(material.features, wanted.features);
    for (std::size_t index = 0; index < std::min(material.stages.size(), wanted.stages.size()); ++index)
        orderLike(material.stages[index].features, wanted.stages[index].features);
    // The sun goes through angles and back.
    auto* sun = findKind<Sun>(material.features);
    const auto* wantedSun = findKind<Sun>(wanted.features);
    const auto alike = [](glm::vec3 a, glm::vec3 b) {
        return glm::length(a - b) <= 1e-3F * std::max(1.0F, glm::length(b));
    };
    if (sun != nullptr && wantedSun != nullptr && alike(sun->direction, wantedSun->direction) &&
        alike(sun->color, wantedSun->color))
        *sun = *wantedSun;
    for (Stage& stage : material.stages) {
        if (stage.alphaTest.compare == Compare::Always)
            stage.alphaTest.reference = 0;
    }
    forEachStageImage(material, dropLeadingSlashes);
}

std::optional<CompiledMaterial> compileWritten(const std::string& script, const Material& wanted, Dialect dialect,
                                               Usage usage = Usage::Any) {
    const std::shared_ptr<const SyntaxTree> tree = parseScript(script, dialect);
    if (tree->definitions.size() != 1 || tree->derailsLaterFiles)
        return std::nullopt;
    const CompileOptions options{.findImage = [&](std::string_view name) { return pathAmong(wanted, name); },
                                 .usage = usage,
                                 .alwaysMerge = !wanted.stages.empty() && !wanted.stages.front().merged.empty()};
    CompiledMaterial compiled = compile(*tree, tree->definitions.front(), options);
    normalize(compiled.material, wanted);
    return compiled;
}

/// Some values follow from others in a script, so a difference in those others is the better answer.
std::string firstDifference(const Material& wanted, const Material& said) {
    const std::vector<KeyValue> saidValues = keyValuesOf(said);
    std::vector<KeyValue> differing = keyValuesOf(wanted);
    const std::vector<KeyValue> wantedValues = differing;
    std::erase_if(differing,
                  [&](const KeyValue& value) { return std::ranges::find(saidValues, value) != saidValues.end(); });
    const auto cause = std::ranges::find_if(differing, [](const KeyValue& value) {
        return value.key != "dynamic_lights" && value.key != "fog_pass" && !value.key.ends_with("fog_fade");
    });
    if (!differing.empty())
        return (cause != differing.end() ? *cause : differing.front()).key;
    const auto surplus = std::ranges::mismatch(saidValues, wantedValues).in1;
    return surplus != saidValues.end() ? surplus->key : "name";
}

/// The key whose line the engine would not accept.
std::string keyOfError(const CompiledMaterial& compiled) {
    for (const Diagnostic& problem : compiled.diagnostics) {
        if (problem.id == "too-many-stages")
            return "stage.8";
        const auto reason = std::find_if(compiled.reasons.rbegin(), compiled.reasons.rend(), [&](const Reason& r) {
            return r.rule == Rule::Written && r.span.contains(problem.span);
        });
        if (problem.isError() && reason != compiled.reasons.rend())
            return reason->key.path();
    }
    return compiled.material.tools.empty() ? "name" : "tools";
}

}  // namespace

std::optional<Material> materialSaidBy(const std::string& script, const Material& wanted, Dialect dialect) {
    std::optional<CompiledMaterial> compiled = compileWritten(script, wanted, dialect);
    return compiled ? std::optional{std::move(compiled->material)} : std::nullopt;
}

bool saysForItsUsage(const std::string& script, const Material& wanted, Dialect dialect) {
    const std::optional<CompiledMaterial> compiled = compileWritten(script, wanted, dialect, wanted.usage);
    Material normalized = wanted;
    normalize(normalized, wanted);
    return compiled && compiled->verdict == Verdict::Accepted && compiled->material == normalized;
}

std::optional<std::string> firstKeyNotSaid(const std::string& script, const Material& wanted, Dialect dialect) {
    const std::optional<CompiledMaterial> compiled = compileWritten(script, wanted, dialect);
    if (!compiled)
        return wanted.name.find('"') != std::string::npos || wanted.tools.empty() ? "name" : "tools";
    Material normalized = wanted;
    normalize(normalized, wanted);
    if (compiled->material != normalized)
        return firstDifference(normalized, compiled->material);
    if (compiled->verdict != Verdict::Accepted && compiled->verdict != Verdict::NothingToDraw)
        return keyOfError(*compiled);
    return std::nullopt;
}

}  // namespace lacquer
