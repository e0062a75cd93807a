#pragma once

#include "core/light/Emitters.h"
#include "core/light/Receivers.h"
#include "core/light/Tracer.h"

namespace lacquer {

/// What one receiver gets from an emitter of strength 1.
struct Share {
    std::uint32_t receiver = 0;
    /// It counts only from this strength on.
    float threshold = 0;
    glm::vec3 amount{0};
};

/// What a group of receivers gets from an emitter, whatever its strength and colour.
struct GroupResponse {
    std::vector<Share> shares;
    /// For the grid, one for each share: where it comes from, times its amount.
    std::vector<glm::vec3> directions;
};

struct TraceRequest {
    const LitPlace& place;
    const Receivers& receivers;
    const Tracer& tracer;
    const EmitterParts& parts;
    /// The response holds up to this strength.
    float reach = 0;
    /// Takes a few of many suns and one sample for each luxel, and lights luxels by lamps in blocks.
    bool isDraft = false;
    /// If set, other receivers get nothing.
    const std::vector<bool>* only = nullptr;
};

GroupResponse traceGroup(const TraceRequest& request, const ReceiverGroup& group);

}  // namespace lacquer
