#include "core/editing/stages/StageSummary.h"

#include "core/editing/ScriptLayout.h"
#include "core/editing/forms/ScriptBlend.h"
#include "core/jobs/explain/Explain.h"
#include "core/material/Overloaded.h"
#include "core/material/explicit/FormatNode.h"

#include <algorithm>

namespace lacquer {
namespace {

using Picture = StageSummary::Picture;

constexpr BlendPreset presetTable[] = {
    {noBlend, LACQUER_TR_NOOP("Opaque"), LACQUER_TR_NOOP("Replaces what is behind it.")},
    {alphaBlend, LACQUER_TR_NOOP("Blend"), LACQUER_TR_NOOP("Covers what is behind it as far as its alpha says.")},
    {addBlend, LACQUER_TR_NOOP("Add"), LACQUER_TR_NOOP("Brightens what is behind it. Black changes nothing.")},
    {filterBlend, LACQUER_TR_NOOP("Multiply"), LACQUER_TR_NOOP("Darkens what is behind it. White changes nothing.")},
    {{BlendFactor::DestinationColor, BlendFactor::SourceColor},
     LACQUER_TR_NOOP("Multiply twice"),
     LACQUER_TR_NOOP("Darkens and brightens. Middle grey changes nothing.")},
    {{BlendFactor::SourceAlpha, BlendFactor::One},
     LACQUER_TR_NOOP("Add by alpha"),
     LACQUER_TR_NOOP("Brightens what is behind it as far as its alpha says.")},
    {{BlendFactor::One, BlendFactor::OneMinusSourceColor},
     LACQUER_TR_NOOP("Screen"),
     LACQUER_TR_NOOP("Brightens softly, and never past white.")},
    {{BlendFactor::Zero, BlendFactor::OneMinusSourceColor},
     LACQUER_TR_NOOP("Shadow"),
     LACQUER_TR_NOOP("Darkens what is behind it where the image is bright.")},
};

void collectTraits(const FormatNode& stage, std::vector<std::string>& traits) {
    for (const FormatNode& part : stage.children) {
        for (const FormatNode& key : part.children) {
            if (key.key->name == "base" && key.choice != key.key->choices.data() && key.text != "lightmap")
                traits.push_back(key.text);
            for (const FormatNode& entry : key.children) {
                if (entry.choice != nullptr && key.key->name == "modifiers" && entry.choice->name != "underbright")
                    traits.emplace_back(entry.choice->name);
            }
        }
    }
}

StageSummary summaryOfValue(const Stage& stage) {
    StageSummary summary{.blend = stage.blend};
    const auto show = [&](Picture picture, const std::string& image = {}) {
        summary.picture = picture;
        summary.image = image;
    };
    std::visit(Overloaded{
                   [&](const WhiteImage&) { show(Picture::White); },
                   [&](const FileImage& file) { show(Picture::File, file.path); },
                   [&](const AnimatedImage& animation) {
                       show(Picture::File, animation.paths.empty() ? "" : animation.paths.front());
                       summary.frames = static_cast<int>(animation.paths.size());
                   },
                   [&](const VideoImage& video) { show(Picture::Video, video.path); },
                   [&](const LightmapImage&) { show(Picture::Lightmap); },
                   [&](const LightmapPage&) { show(Picture::Lightmap); },
                   [&](const BuiltinImage&) { show(Picture::Builtin); },
               },
               stage.image);
    const FormatNode node = formatNodeOf(stage);
    collectTraits(node, summary.traits);
    for (const FormatNode& feature : node.find("features")->children)
        summary.traits.emplace_back(feature.choice->name);
    if (stage.alphaTest.compare != Compare::Always)
        summary.traits.emplace_back("alpha_test");
    if (!stage.merged.empty())
        summary.traits.emplace_back("merged");
    return summary;
}

/// False if the argument is no image.
bool takeImage(const BoundArgument& bound, StageSummary& summary) {
    const ArgumentKind kind = bound.argument->kind;
    if (!namesPicture(kind))
        return false;
    if (bound.tokens.empty())
        return true;
    summary.image = bound.tokens.front().text;
    summary.frames = static_cast<int>(bound.tokens.size());
    if (equalsIgnoringCase(summary.image, "$lightmap"))
        summary.picture = Picture::Lightmap;
    else if (equalsIgnoringCase(summary.image, "$whiteimage") || summary.image == "*white")
        summary.picture = Picture::White;
    else if (summary.image.starts_with('*') || summary.image.starts_with('$'))
        summary.picture = Picture::Builtin;
    else
        summary.picture = kind == ArgumentKind::Video ? Picture::Video : Picture::File;
    return true;
}

/// A normal map or the like, which Dæmon names in the stage that it belongs to.
bool isCompanionMap(const Keyword& keyword, Dialect dialect) {
    return traitsOf(dialect).pixelLighting == PixelLighting::MapLines && !keyword.dialects.has(plainDialect) &&
           keyword.name != "diffuseMap";
}

StageSummary summaryOfBlock(const Block& block, Dialect dialect) {
    StageSummary summary;
    for (const Directive& directive : block.directives) {
        if (directive.keyword == nullptr)
            continue;
        if (isBlendKeyword(*directive.keyword)) {
            summary.blend = blendOf(directive, dialect);
            continue;
        }
        const std::vector<BoundArgument> bound = bindArguments(*directive.keyword, directive.arguments(), dialect);
        // The picture is the stage's colour; another image stands in only where there is none.
        const bool isColor = directive.keyword->previewed && !isCompanionMap(*directive.keyword, dialect);
        const auto take = [&](const BoundArgument& one) { return takeImage(one, summary); };
        if ((isColor || summary.picture == Picture::None) && std::ranges::any_of(bound, take) && isColor)
            continue;
        const bool named = !bound.empty() && bound.front().choice != nullptr;
        const std::string word{named ? bound.front().choice->name : directive.keyword->name};
        if (word != "identity" && word != "lightmap" && std::ranges::find(summary.traits, word) == summary.traits.end())
            summary.traits.push_back(word);
    }
    return summary;
}

}  // namespace

std::vector<StageSummary> summarizeStages(const std::optional<DefinitionRef>& definition,
                                          const CompiledMaterial& compiled) {
    std::vector<StageSummary> summaries;
    const SyntaxTree* tree = definition ? definition->source->script() : nullptr;
    if (tree == nullptr) {
        const Material& material = definition ? explicitOf(*definition).content.material : compiled.material;
        std::ranges::transform(material.stages, std::back_inserter(summaries), summaryOfValue);
    } else {
        for (const Block& block : scriptOf(*definition).stages) {
            const int index = static_cast<int>(summaries.size());
            summaries.push_back(summaryOfBlock(block, tree->dialect));
            summaries.back().drawn = stageThatDraws(compiled, index).has_value();
        }
    }
    for (std::size_t i = 0; definition && i < summaries.size(); ++i) {
        std::optional<Diagnostic>& worst = summaries[i].problem;
        for (const Diagnostic& problem : compiled.diagnostics) {
            if (definition->outline().stages[i].contains(problem.span) && problem.severity != Severity::Hint &&
                (!worst || problem.severity < worst->severity))
                worst = problem;
        }
    }
    return summaries;
}

std::span<const BlendPreset> blendPresets() {
    return presetTable;
}

const BlendPreset* findBlendPreset(Blend blend) {
    const auto* found = std::ranges::find(presetTable, multiplies(blend) ? filterBlend : blend, &BlendPreset::blend);
    return found == std::end(presetTable) ? nullptr : found;
}

}  // namespace lacquer
