#include "renderer/backends/GlVertexMemory.h"

#include <bit>

namespace lacquer {
namespace {

const void* asBufferOffset(std::uintptr_t offset) {
    return reinterpret_cast<const void*>(offset);
}

}  // namespace

GlVertexMemory::GlVertexMemory(const std::optional<GlBuffers>& buffers, const std::optional<GlBufferStorage>& storage)
    : m_buffers{buffers}, m_storage{storage} {}

GlVertexMemory::~GlVertexMemory() {
    for (const FrameStreams& frame : m_frames) {
        if (frame.fence != nullptr)
            m_storage->deleteSync(frame.fence);
    }
}

void GlVertexMemory::upload(const VertexBuffer& buffer) {
    if (!m_buffers)
        return;
    idOf(buffer);
    bindVertices(0);
}

void GlVertexMemory::beginFrame(const PassList& list) {
    m_list = &list;
    if (!m_buffers)
        return;
    m_frame = (m_frame + 1) % m_frames.size();
    FrameStreams& frame = m_frames[m_frame];
    if (frame.fence != nullptr) {
        constexpr std::uint64_t secondInNanoseconds = 1'000'000'000;
        while (m_storage->clientWaitSync(frame.fence, gl::syncFlushCommandsBit, secondInNanoseconds) ==
               gl::timeoutExpired) {
        }
        m_storage->deleteSync(std::exchange(frame.fence, nullptr));
    }
    fill(frame.vertices, gl::arrayBuffer, list.stream.items());
    fill(frame.indices, gl::elementArrayBuffer, std::as_bytes(list.indices.items()));
    m_bound = frame.vertices.name.id();
}

void GlVertexMemory::fill(Stream& stream, gl::Enum target, std::span<const std::byte> bytes) {
    const bool outgrown = m_storage && bytes.size() > stream.capacity;
    if (stream.name.id() == 0 || outgrown)
        stream = {GlName{m_buffers->genBuffers, m_buffers->deleteBuffers}};
    m_buffers->bindBuffer(target, stream.name.id());
    if (bytes.empty())
        return;
    if (!m_storage) {
        m_buffers->bufferData(target, std::ssize(bytes), bytes.data(), gl::streamDraw);
        return;
    }
    if (outgrown) {
        constexpr unsigned flags = gl::mapWriteBit | gl::mapPersistentBit | gl::mapCoherentBit;
        stream.capacity = std::bit_ceil(std::max(bytes.size(), std::size_t{1} << 16U));
        const auto size = static_cast<std::ptrdiff_t>(stream.capacity);
        m_storage->bufferStorage(target, size, nullptr, flags);
        stream.mapped = static_cast<std::byte*>(m_storage->mapBufferRange(target, 0, size, flags));
    }
    if (stream.mapped != nullptr)
        std::memcpy(stream.mapped, bytes.data(), bytes.size());
}

const void* GlVertexMemory::bind(const VertexArray& array) {
    if (!m_buffers)
        return (array.buffer != nullptr ? array.buffer->bytes : m_list->stream.items()).data() + array.offset;
    bindVertices(array.buffer != nullptr ? idOf(*array.buffer) : m_frames[m_frame].vertices.name.id());
    return asBufferOffset(array.offset);
}

const void* GlVertexMemory::indexPointer(std::uint32_t firstIndex) const {
    return m_buffers ? asBufferOffset(firstIndex * sizeof(std::uint16_t)) : m_list->indices.items().data() + firstIndex;
}

void GlVertexMemory::endFrame() {
    if (!m_buffers)
        return;
    if (m_storage)
        m_frames[m_frame].fence = m_storage->fenceSync(gl::syncGpuCommandsComplete, 0);
    bindVertices(0);
    m_buffers->bindBuffer(gl::elementArrayBuffer, 0);
}

void GlVertexMemory::freeOrphans() {
    std::erase_if(m_uploaded, [](const auto& entry) { return entry.second.owner.expired(); });
}

unsigned GlVertexMemory::idOf(const VertexBuffer& buffer) {
    Uploaded& uploaded = m_uploaded[&buffer];
    if (uploaded.owner.expired()) {
        uploaded = {GlName{m_buffers->genBuffers, m_buffers->deleteBuffers}, buffer.weak_from_this()};
        bindVertices(uploaded.name.id());
        m_buffers->bufferData(gl::arrayBuffer, std::ssize(buffer.bytes), buffer.bytes.data(), gl::staticDraw);
    }
    return uploaded.name.id();
}

void GlVertexMemory::bindVertices(unsigned id) {
    if (std::exchange(m_bound, id) != id)
        m_buffers->bindBuffer(gl::arrayBuffer, id);
}

}  // namespace lacquer
