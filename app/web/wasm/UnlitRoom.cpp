// Stands in for RoomLight.cpp, since the viewer has no ray tracer: no material lights the room around it.

#include "renderer/preview/PreviewLevel.h"
#include "renderer/preview/RoomLight.h"

namespace lacquer {

Level makeLitPreviewLevel(const GamePointer& /*game*/, const PreviewSpec& spec, float subjectSize, float aspect,
                          const LevelOptions& options) {
    return makePreviewLevel(spec, subjectSize, aspect, options);
}

}  // namespace lacquer
