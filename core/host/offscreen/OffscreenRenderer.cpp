#include "core/host/offscreen/OffscreenRenderer.h"

namespace lacquer {

Result<OffscreenRenderer> makeOffscreenRenderer(glm::ivec2 size, std::optional<BackendKind> kind) {
    Failure failure;
    for (const BackendKind candidate : backendsByPreference) {
        if (kind.value_or(candidate) != candidate)
            continue;
        auto context = OffscreenContext::create(contextFor(candidate), size);
        if (!context) {
            failure = context.failure();
            continue;
        }
        auto renderer = Renderer::create((*context)->loader(), candidate);
        if (renderer)
            return OffscreenRenderer{std::move(*context), std::move(*renderer)};
        failure = renderer.failure();
    }
    return failure;
}

}  // namespace lacquer
