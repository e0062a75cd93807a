#pragma once

#include "core/assets/levels/Level.h"
#include "core/material/Material.h"

#include <memory>

// Data that a back end uploads when it first meets it, and frees when its last owner has let go. So the front end never
// needs a context, and a new context needs nothing reloaded.

namespace lacquer {

struct Texture : std::enable_shared_from_this<Texture> {
    /// Largest first; one level means no mipmaps.
    std::vector<Bitmap> levels;
    Wrap wrap = Wrap::Repeat;
    /// Goes up when a video changes the pixels.
    std::uint32_t revision = 0;

    std::size_t byteCount() const {
        std::size_t total = 0;
        for (const Bitmap& level : levels)
            total += level.rgba.size();
        return total;
    }
};

using TexturePointer = std::shared_ptr<const Texture>;

/// Vertex data that never changes.
struct VertexBuffer : std::enable_shared_from_this<VertexBuffer> {
    std::span<const std::byte> bytes;
};

template <typename Item>
struct VertexStore : VertexBuffer {
    explicit VertexStore(std::vector<Item> contents) : items{std::move(contents)} {
        bytes = std::as_bytes(std::span{items});
    }
    VertexStore(const VertexStore&) = delete;
    VertexStore& operator=(const VertexStore&) = delete;

    const std::vector<Item> items;
};

using Vertex = LevelVertex;

}  // namespace lacquer
