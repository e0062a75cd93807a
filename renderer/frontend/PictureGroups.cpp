#include "renderer/frontend/PictureGroups.h"

#include <algorithm>
#include <ranges>

namespace lacquer {
namespace {

constexpr std::size_t mostQuadsInBatch = 249;

const Material& materialOfPicture(const Frame& frame, std::size_t picture) {
    return *frame.world.instance(frame.pictures[picture].instance).drawn->material;
}

/// The top left and bottom right of the whole pixels that it touches.
std::pair<glm::vec2, glm::vec2> pixelsUnder(const ScenePicture& picture) {
    const glm::vec2 end = picture.position + picture.size;
    return {glm::floor(glm::min(picture.position, end)), glm::ceil(glm::max(picture.position, end))};
}

bool mayShareAPixel(const Frame& frame, std::size_t first, std::size_t second) {
    // A deform can take a picture anywhere.
    if (!materialOfPicture(frame, first).deforms.empty() || !materialOfPicture(frame, second).deforms.empty())
        return true;
    const auto [firstLow, firstHigh] = pixelsUnder(frame.scene.pictures[first]);
    const auto [secondLow, secondHigh] = pixelsUnder(frame.scene.pictures[second]);
    return glm::all(glm::lessThan(firstLow, secondHigh)) && glm::all(glm::lessThan(secondLow, firstHigh));
}

/// A batch draws each pass over all of its pictures, so only in a single pass may they lie on each other.
bool takesOnePassEverywhere(const Material& material) {
    return material.deforms.empty() && material.stages.size() == 1 && material.stages.front().merged.empty() &&
           material.stages.front().features.empty();
}

bool hasRoomFor(const Frame& frame, const PictureGroup& group, std::size_t picture) {
    return group.size() < mostQuadsInBatch &&
           frame.pictures[group.front()].instance == frame.pictures[picture].instance;
}

/// Sinks through the batches that the picture does not touch, until it meets one of its own material.
PictureGroup* groupInPile(const Frame& frame, std::vector<PictureGroup>& groups, std::size_t picture) {
    for (PictureGroup& group : std::views::reverse(groups)) {
        const bool touches =
            std::ranges::any_of(group, [&](std::size_t other) { return mayShareAPixel(frame, picture, other); });
        if (hasRoomFor(frame, group, picture) &&
            (!touches || takesOnePassEverywhere(materialOfPicture(frame, picture))))
            return &group;
        if (touches)
            break;
    }
    return nullptr;
}

}  // namespace

std::vector<PictureGroup> groupPictures(const Frame& frame) {
    std::vector<PictureGroup> groups;
    for (std::size_t picture = 0; picture < frame.pictures.size(); ++picture) {
        PictureGroup* group = nullptr;
        if (frame.scene.pictureOrder == PictureOrder::Pile)
            group = groupInPile(frame, groups, picture);
        else if (frame.scene.pictureOrder == PictureOrder::Engine && !groups.empty() &&
                 hasRoomFor(frame, groups.back(), picture))
            group = &groups.back();
        (group != nullptr ? *group : groups.emplace_back()).push_back(picture);
    }
    return groups;
}

}  // namespace lacquer
