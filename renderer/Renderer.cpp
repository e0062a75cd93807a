#include "renderer/Renderer.h"

#include "core/assets/BinaryReader.h"
#include "renderer/PixelHistory.h"
#include "renderer/world/ScreenCopy.h"

namespace lacquer {

Result<std::unique_ptr<Renderer>> Renderer::create(const GlLoader& loader, std::optional<BackendKind> kind) {
    auto backend = makeBackend(loader, kind);
    if (!backend)
        return backend.failure();
    return std::make_unique<Renderer>(std::move(*backend));
}

Renderer::Renderer(std::unique_ptr<Backend> backend)
    : m_backend{std::move(backend)}, m_builder{std::make_unique<FrameBuilder>()} {}

Renderer::~Renderer() = default;

BackendKind Renderer::backend() const {
    return m_backend->kind();
}

const Capabilities& Renderer::capabilities() const {
    return m_backend->capabilities();
}

std::vector<Notice> Renderer::fallbacks(const World& world) const {
    std::vector<Notice> notices;
    if (const Result<> memory = checkMemory(world); !memory)
        notices.push_back({{}, memory.failure().message});
    for (const auto& [number, loaded] : world.data().loadedMaterials()) {
        const std::string& name = loaded.material->name;
        if (std::ranges::find(notices, name, &Notice::material) != notices.end())
            continue;
        for (Message& message : fallbacksOf(*loaded.material, capabilities()))
            notices.push_back({name, std::move(message)});
    }
    return notices;
}

const std::string& Renderer::driver() const {
    return m_backend->driver();
}

bool Renderer::upload(World& world, std::size_t mostBytes) {
    WorldData& data = world.data();
    data.refresh();
    data.loadRequested();
    m_backend->makeRoom();
    std::size_t sent = 0;
    const auto uploadAll = [&](const std::vector<TexturePointer>& textures) {
        for (const TexturePointer& texture : textures)
            sent += sent <= mostBytes && m_backend->upload(*texture) ? texture->byteCount() : 0;
    };
    for (const auto& [number, loaded] : data.loadedMaterials()) {
        uploadAll(loaded.skyBox);
        uploadAll(loaded.innerSkyBox);
        for (const std::vector<BoundImage>& images : loaded.images) {
            for (const BoundImage& image : images)
                uploadAll(image.frames);
        }
    }
    if (const LoadedLevel* level = data.level()) {
        uploadAll(level->lightmaps);
        for (const Mesh& mesh : level->meshes->meshes)
            m_backend->upload(*mesh.vertices);
    }
    return sent <= mostBytes;
}

std::optional<std::size_t> Renderer::rehearse(World& world, const Scene& scene, const FrameOptions& options,
                                              std::size_t first, std::chrono::milliseconds patience) {
    m_builder->build(world.data(), scene, options, m_backend->capabilities());
    const std::span<const Pass> passes = m_builder->list().passes;
    m_backend->begin(m_builder->list(), options.size, PixelRect{{0, 0}, {1, 1}});
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::size_t next = first;
    while (next < passes.size() && (next == first || std::chrono::steady_clock::now() < deadline)) {
        Pass oneTriangle = passes[next++];
        oneTriangle.indices.count = std::min(oneTriangle.indices.count, 3U);
        m_backend->draw({&oneTriangle, 1});
    }
    m_backend->end();
    return next < passes.size() ? std::optional{next} : std::nullopt;
}

Result<> Renderer::checkMemory(const World& world) const {
    const auto lacksMemory = [](const auto& entry) { return std::ranges::any_of(entry.second.problems, blamesMemory); };
    if (m_backend->isShortOfMemory() || std::ranges::any_of(world.data().loadedMaterials(), lacksMemory))
        return Failure{{LACQUER_TR_NOOP("There is not enough memory for all of the images.")}};
    return {};
}

FrameStatistics Renderer::draw(World& world, const Scene& scene, const FrameOptions& options) {
    if (options.size.x < 1 || options.size.y < 1)
        return {};
    m_builder->build(world.data(), scene, options, m_backend->capabilities());
    const PassList& list = m_builder->list();
    if (list.showsScreen && options.present)
        copyScreen(world, scene, options);
    m_backend->begin(list, options.size);
    if (list.readsScreenAlpha)
        m_backend->startKeepingAlpha();
    m_backend->clearColor(clearColorOf(world.data(), scene, options.mode));
    m_backend->draw(list.passes);
    if (list.readsScreenAlpha)
        m_backend->stopKeepingAlpha();
    if (list.hasGlow && world.game()->drawRules().screensGlow)
        m_backend->screenWithSide();
    else if (list.hasGlow)
        m_backend->addBlurred(PassTarget::Side, 0,
                              options.present ? std::ldexp(1.0F, world.settings().overbrightBits) : 1);
    if (options.bloom && options.mode == ViewMode::Normal)
        m_backend->addBlurred(PassTarget::Screen, options.bloom->threshold, options.bloom->strength);
    if (options.present)
        m_backend->makeOpaque();
    m_backend->end();

    FrameStatistics statistics{.batches = m_builder->batchCount()};
    for (const Pass& pass : list.passes) {
        statistics.drawCalls += pass.indices.count > 0 ? 1 : 0;
        statistics.triangles += pass.lines ? 0 : static_cast<int>(pass.indices.count / 3);
    }
    return statistics;
}

/// The engine copies its last frame, which holds a copy of the one before. Two rounds settle that.
void Renderer::copyScreen(World& world, const Scene& scene, const FrameOptions& options) {
    std::vector<std::uint8_t> pixels(4 * static_cast<std::size_t>(options.size.x) *
                                     static_cast<std::size_t>(options.size.y));
    Texture& copy = *world.data().screenCopy;
    copyScreenInto(copy, pixels, options.size);
    for (int round = 0; round < 2; ++round) {
        draw(world, scene, {.size = options.size, .present = false});
        m_backend->readPixels({{0, 0}, options.size}, pixels.data());
        copyScreenInto(copy, pixels, options.size);
    }
    m_builder->build(world.data(), scene, options, m_backend->capabilities());
}

void Renderer::finish() {
    m_backend->finish();
}

std::vector<std::uint8_t> Renderer::readPixels(glm::ivec2 size) {
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{4} * size.x;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(rowBytes * size.y));
    m_backend->readPixels({{0, 0}, size}, pixels.data());
    // Swapping byte by byte would take a millisecond of each keystroke.
    std::vector<std::uint8_t> spare;
    for (int row = 0; row < size.y / 2; ++row) {
        const auto upper = pixels.begin() + row * rowBytes;
        const auto lower = pixels.end() - (row + 1) * rowBytes;
        spare.assign(upper, upper + rowBytes);
        std::copy_n(lower, rowBytes, upper);
        std::ranges::copy(spare, lower);
    }
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4)
        pixels[alpha] = 255;
    return pixels;
}

std::vector<PixelEvent> Renderer::pixelHistory(World& world, const Scene& scene, const FrameOptions& options,
                                               glm::ivec2 pixel) {
    if (glm::any(glm::lessThan(pixel, glm::ivec2{0})) || glm::any(glm::greaterThanEqual(pixel, options.size)))
        return {};
    m_builder->build(world.data(), scene, {.size = options.size, .batchLimit = options.batchLimit}, capabilities(),
                     true);
    return tracePixel(*m_backend, *m_builder, world.data(), clearColorOf(world.data(), scene, ViewMode::Normal),
                      options.size, {pixel.x, options.size.y - 1 - pixel.y});
}

std::vector<BatchInfo> listBatches(World& world, const Scene& scene, glm::ivec2 size) {
    FrameBuilder builder;
    builder.build(world.data(), scene, {.size = glm::max(size, 1)}, capabilitiesOf(Target::Core), true);
    return builder.batches();
}

}  // namespace lacquer
