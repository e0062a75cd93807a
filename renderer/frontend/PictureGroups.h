#pragma once

#include "renderer/frontend/Frame.h"

namespace lacquer {

/// Pictures of one material that are drawn as one batch, by their numbers in the scene.
using PictureGroup = std::vector<std::size_t>;

/// The frame's pictures in batches. The engine joins neighbours of one material. In a pile, a picture joins any earlier
/// batch of its material if that gives the same pixels as drawing the pictures one by one.
std::vector<PictureGroup> groupPictures(const Frame& frame);

}  // namespace lacquer
