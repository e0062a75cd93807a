#include "core/game/ExplicitCompiler.h"

#include "core/assets/images/Video.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

class ExplicitImages {
public:
    ExplicitImages(const ExplicitDefinition& definition, const CompileOptions& options, CompiledMaterial& result)
        : m_definition{definition}, m_options{options}, m_result{result} {}

    /// `key` is the image's place in the file; `stage` and `merged` are its place in the compiled material.
    void request(const Image& image, Key key, int stage, int merged) {
        m_result.hasLightmapStage = m_result.hasLightmapStage || std::holds_alternative<LightmapImage>(image);
        if (const auto* file = std::get_if<FileImage>(&image)) {
            key.leaf = "path";
            require({.spelling = file->path,
                     .sampling = file->sampling,
                     .span = spanOf(key),
                     .stage = stage,
                     .merged = merged});
        } else if (const auto* animation = std::get_if<AnimatedImage>(&image)) {
            key.leaf = "paths";
            for (const std::string& path : animation->paths)
                require({.spelling = path,
                         .sampling = animation->sampling,
                         .span = spanOf(key),
                         .stage = std::exchange(stage, -1),
                         .merged = merged});
        }
    }

    void requestSkyBox(const std::vector<std::string>& box, int feature) {
        const Span span = spanOf({"features", feature, "box"});
        std::string missing;
        for (const std::string& path : box) {
            if (!load({.spelling = path, .sampling = {.wrap = Wrap::Clamp}, .span = span}))
                missing += (missing.empty() ? "" : ", ") + path;
        }
        // What is left of a script that asked for clouds alone.
        const bool isCustomary =
            startsWithIgnoringCase(missing, "full_rt") || startsWithIgnoringCase(missing, "half_rt");
        if (!missing.empty())
            report(isCustomary ? Severity::Hint : Severity::Warning, "sky-face-not-found", span,
                   {LACQUER_TR_NOOP("The sky box lacks %1."), missing});
    }

    /// False if the stage has a video that does not exist.
    bool requireVideos(const Stage& stage, int written) {
        for (const std::string& video :
             m_options.findVideo ? videosOf({.stages = {stage}}) : std::vector<std::string>{}) {
            if (m_options.findVideo(videoPath(video)))
                continue;
            report(Severity::Warning, "empty-stage", spanOf({.field = "image", .stage = written}),
                   Message{LACQUER_TR_NOOP("The video '%1' does not exist."), video}.then(
                       {LACQUER_TR_NOOP("Without an image, the game draws neither this stage nor any after it.")}));
            return false;
        }
        return true;
    }

private:
    Span spanOf(const Key& key) const { return m_definition.spanOf(key.path()); }

    bool load(ImageLoad request) {
        request.path = m_options.findImage ? m_options.findImage(request.spelling).value_or("") : request.spelling;
        return !m_result.imageLoads.emplace_back(std::move(request)).path.empty();
    }

    void require(const ImageLoad& request) {
        if (request.spelling.starts_with('*') || load(request) || !m_definition.sound)
            return;
        report(Severity::Error, "image-not-found", request.span,
               Message{LACQUER_TR_NOOP("The image '%1' does not exist."), request.spelling}.then(
                   {LACQUER_TR_NOOP("The game draws its dark grid in place of this material.")}));
        m_result.verdict = Verdict::MissingImage;
    }

    void report(Severity severity, std::string_view id, Span span, Message message) {
        m_result.diagnostics.push_back(
            {id, severity, span, std::move(message), {}, m_definition.content.material.name});
    }

    const ExplicitDefinition& m_definition;
    const CompileOptions& m_options;
    CompiledMaterial& m_result;
};

}  // namespace

CompiledMaterial compileExplicit(const ExplicitFile& file, const ExplicitDefinition& definition,
                                 const CompileOptions& options) {
    const Material& written = definition.content.material;
    CompiledMaterial result{.material = written};
    for (const Diagnostic& problem : file.diagnostics) {
        if (!problem.material.empty() && definition.span.touches(problem.span.begin))
            result.diagnostics.push_back(problem);
    }

    ExplicitImages images{definition, options, result};
    for (int i = 0; i < std::ssize(written.features); ++i) {
        if (const auto* sky = std::get_if<Sky>(&written.features[static_cast<std::size_t>(i)]))
            images.requestSkyBox(sky->box, i);
        if (const auto* inner = std::get_if<InnerSkyBox>(&written.features[static_cast<std::size_t>(i)]))
            images.requestSkyBox(inner->box, i);
    }
    std::vector<Stage>& stages = result.material.stages;
    stages.clear();
    for (int i = 0; i < std::ssize(written.stages); ++i) {
        const Stage& stage = written.stages[static_cast<std::size_t>(i)];
        if (stage.detail && !options.settings.detailStages)
            continue;
        if (!images.requireVideos(stage, i))
            break;
        const int index = static_cast<int>(stages.size());
        result.stageSources.push_back({i});
        std::vector<MergedTexture>& merged = stages.emplace_back(stage).merged;
        std::erase_if(merged,
                      [&](const MergedTexture& texture) { return texture.detail && !options.settings.detailStages; });
        images.request(stage.image, {.field = "image", .stage = i}, index, -1);
        for (int m = 0; m < std::ssize(merged); ++m)
            images.request(merged[static_cast<std::size_t>(m)].image, {.field = "image", .stage = i, .merged = m},
                           index, m);
        for (int f = 0; f < std::ssize(stage.features); ++f) {
            if (const FileImage* map = mapFileOf(stage.features[static_cast<std::size_t>(f)]))
                images.request(*map, {.field = "features", .index = f, .stage = i}, -1, -1);
        }
    }

    if (!definition.sound)
        result.verdict = Verdict::Rejected;
    else if (written.stages.empty() && written.fogPass == FogPass::None && findKind<Sky>(written.features) == nullptr)
        result.verdict = Verdict::NothingToDraw;
    // As with a script, a skin draws the stages before the one that lacks its image.
    if (result.verdict != Verdict::Accepted) {
        const auto missing = std::ranges::find_if(
            result.imageLoads, [](const ImageLoad& load) { return load.path.empty() && load.stage >= 0; });
        result.partial = result.material;
        result.partial->stages.resize(
            definition.sound && missing != result.imageLoads.end() ? static_cast<std::size_t>(missing->stage) : 0);
    }
    return result;
}

}  // namespace lacquer
