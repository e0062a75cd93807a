#include "core/jobs/convert/KeptVideos.h"

#include "core/assets/images/Video.h"

#include "core/jobs/explain/Explain.h"

namespace lacquer {

CompiledMaterial compileKeepingVideos(const Game& game, const DefinitionRef& definition, Usage usage,
                                      const PlayerSettings& settings) {
    CompileOptions options = game.compileOptions(usage, settings);
    const FileFinder findVideo = std::exchange(options.findVideo, {});
    CompiledMaterial compiled = definition.compile(options);

    const auto warnIfMissing = [&](const Image& image, const Key& key) {
        const auto* video = std::get_if<VideoImage>(&image);
        if (video == nullptr || findVideo(videoPath(video->path)))
            return;
        compiled.diagnostics.push_back(definition.problem(
            "image-not-found", Severity::Warning,
            Message{LACQUER_TR_NOOP("The video '%1' does not exist."), video->path}.then(
                {LACQUER_TR_NOOP("Without an image, the game draws neither this stage nor any after it.")}),
            spanBehind(definition, compiled, key.path())));
    };
    Key key{.field = "image", .stage = 0};
    for (const Stage& stage : compiled.material.stages) {
        key.merged = -1;
        warnIfMissing(stage.image, key);
        for (const MergedTexture& merged : stage.merged) {
            ++key.merged;
            warnIfMissing(merged.image, key);
        }
        ++key.stage;
    }
    return compiled;
}

}  // namespace lacquer
