#pragma once

#include "renderer/PassList.h"
#include "renderer/backends/GlName.h"

#include <optional>
#include <unordered_map>

namespace lacquer {

/// Where vertices and indices lie while they are drawn: in the program's own memory where there are no buffer objects,
/// else in buffers. A frame's stream goes through persistently mapped buffers where there is buffer storage.
class GlVertexMemory {
public:
    GlVertexMemory(const std::optional<GlBuffers>& buffers, const std::optional<GlBufferStorage>& storage);
    GlVertexMemory(const GlVertexMemory&) = delete;
    GlVertexMemory& operator=(const GlVertexMemory&) = delete;
    ~GlVertexMemory();

    void upload(const VertexBuffer& buffer);
    void beginFrame(const PassList& list);
    /// Binds the array's buffer, and gives what OpenGL takes as its pointer.
    const void* bind(const VertexArray& array);
    const void* indexPointer(std::uint32_t firstIndex) const;
    void endFrame();
    /// Deletes the buffers that have lost their last owner.
    void freeOrphans();

private:
    struct Stream {
        GlName name;
        std::byte* mapped = nullptr;
        std::size_t capacity = 0;
    };

    /// The GPU may still read one frame's streams while the next ones are written.
    struct FrameStreams {
        Stream vertices;
        Stream indices;
        void* fence = nullptr;
    };

    struct Uploaded {
        GlName name;
        std::weak_ptr<const VertexBuffer> owner;
    };

    unsigned idOf(const VertexBuffer& buffer);
    void bindVertices(unsigned id);
    void fill(Stream& stream, gl::Enum target, std::span<const std::byte> bytes);

    std::optional<GlBuffers> m_buffers;
    std::optional<GlBufferStorage> m_storage;
    std::unordered_map<const VertexBuffer*, Uploaded> m_uploaded;
    std::array<FrameStreams, 3> m_frames;
    std::size_t m_frame = 0;
    const PassList* m_list = nullptr;
    unsigned m_bound = 0;
};

}  // namespace lacquer
