#include "renderer/backends/GlBackend.h"

#include "core/assets/images/TextureLevels.h"

#include <bit>

namespace lacquer {
namespace {

gl::Enum glBlendFactor(BlendFactor factor) {
    constexpr std::array factors{gl::zero,
                                 gl::one,
                                 gl::srcColor,
                                 gl::oneMinusSrcColor,
                                 gl::srcAlpha,
                                 gl::oneMinusSrcAlpha,
                                 gl::dstColor,
                                 gl::oneMinusDstColor,
                                 gl::dstAlpha,
                                 gl::oneMinusDstAlpha,
                                 gl::srcAlphaSaturate};
    return factors[static_cast<std::size_t>(factor)];
}

bool runsOn(BackendKind kind, const GlInfo& info) {
    const ContextRequest least = contextFor(kind);
    return info.es == least.es && (least.coreProfile || !info.coreProfile) &&
           info.version >= least.major * 10 + least.minor;
}

bool hasPowerOfTwoSides(const Bitmap& bitmap) {
    return std::has_single_bit(static_cast<unsigned>(bitmap.width)) &&
           std::has_single_bit(static_cast<unsigned>(bitmap.height));
}

}  // namespace

gl::Enum glCompare(Compare compare) {
    constexpr std::array functions{gl::always, gl::never,    gl::less,   gl::lequal,
                                   gl::equal,  gl::notequal, gl::gequal, gl::greater};
    return functions[static_cast<std::size_t>(compare)];
}

Result<std::unique_ptr<Backend>> makeBackend(const GlLoader& loader, std::optional<BackendKind> kind) {
    const GlInfo info = describeContext(loader);
    if (info.version == 0)
        return Failure{{LACQUER_TR_NOOP("There is no usable OpenGL: the driver gave no context.")}};
    Failure failure{{LACQUER_TR_NOOP("%1 is needed, but the driver's context is version %2."),
                     backendTitle(kind.value_or(info.es ? BackendKind::Gles2 : BackendKind::Gl1)), info.versionText}};
    for (const BackendKind candidate : backendsByPreference) {
        if (kind.value_or(candidate) != candidate || !runsOn(candidate, info))
            continue;
        if (candidate == BackendKind::Gl1)
            return makeFixedFunctionBackend(loader, info);
        auto backend = makeShaderBackend(candidate, loader, info);
        if (backend)
            return backend;
        failure = backend.failure();
    }
    return failure;
}

GlBackend::GlBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info,
                     const std::optional<GlBuffers>& buffers, const std::optional<GlBufferStorage>& storage)
    : m_gl{loader}, m_capabilities{capabilitiesOf(targetOf(kind))}, m_memory{buffers, storage}, m_kind{kind},
      m_driver{info.renderer}, m_textureFormat{info.es ? gl::rgba : gl::rgba8},
      m_anyTextureSize{info.version >= (info.es ? 30 : 20) || info.has("GL_OES_texture_npot")} {
    const bool clampsToEdge =
        info.version >= 12 || info.has("GL_SGIS_texture_edge_clamp") || info.has("GL_EXT_texture_edge_clamp");
    m_clampMode = clampsToEdge ? gl::clampToEdge : gl::clamp;
    m_gl.getIntegerv(gl::maxTextureSize, &m_capabilities.largestTextureSide);
}

bool GlBackend::upload(const Texture& texture) {
    const bool isNew = m_textures[&texture].owner.expired();
    m_boundTextures = {};
    bindTexture(0, texture);
    return isNew;
}

bool GlBackend::isShortOfMemory() const {
    return std::ranges::any_of(
        m_textures, [](const auto& entry) { return entry.second.isRefused && !entry.second.owner.expired(); });
}

void GlBackend::begin(const PassList& list, glm::ivec2 size, std::optional<PixelRect> clip) {
    m_list = &list;
    m_size = size;
    m_gl.viewport(0, 0, size.x, size.y);
    setEnabled(gl::scissorTest, clip.has_value());
    if (clip)
        m_gl.scissor(clip->origin.x, clip->origin.y, clip->size.x, clip->size.y);
    m_gl.enable(gl::depthTest);
    m_gl.disable(gl::stencilTest);
    m_gl.disable(gl::dither);
    m_gl.disable(gl::blend);
    m_gl.frontFace(gl::ccw);
    m_blend = noBlend;
    setRaster({}, true);
    m_boundTextures = {};
    m_unit = 0;
    if (m_activeTexture != nullptr)
        m_activeTexture(gl::texture0);
    enterContext();
    m_memory.beginFrame(list);
}

void GlBackend::clearColor(const glm::vec3& color) {
    setRaster({});
    m_gl.clearColor(color.r, color.g, color.b, 1);
    m_gl.clear(gl::colorBufferBit);
}

void GlBackend::makeOpaque() {
    setRaster({});
    m_gl.colorMask(0, 0, 0, 1);
    m_gl.clearColor(0, 0, 0, 1);
    m_gl.clear(gl::colorBufferBit);
    m_gl.colorMask(1, 1, 1, 1);
}

void GlBackend::draw(std::span<const Pass> passes) {
    // llvmpipe's threads start on what they have only at a flush, and then work while the next triangles are set up.
    // A GPU needs no such help, and a tiled one would suffer.
    const bool flushesEarly = m_driver.starts_with("llvmpipe");
    constexpr std::uint32_t trianglesPerFlush = 1200;
    constexpr std::uint32_t drawCallInTriangles = 60;
    // The first part is half the size, since until then the threads have nothing to do.
    std::uint32_t work = trianglesPerFlush / 2;
    PassTarget target = PassTarget::Screen;
    for (const Pass& pass : passes) {
        if (std::exchange(target, pass.target) != pass.target)
            selectTarget(target);
        if (pass.clearsDepthFirst) {
            setRaster({});
            m_gl.clearColor(0, 0, 0, 0);
            m_gl.clear(gl::depthBufferBit | (target == PassTarget::Side ? gl::colorBufferBit : 0));
        }
        if (pass.indices.count == 0 || !setShading(pass, *m_list))
            continue;
        setRaster(pass.raster);
        setBlend(pass.layerCount == 0 ? noBlend : pass.layers[0].blend);
        for (std::size_t unit = 0; unit < pass.layerCount; ++unit)
            bindTexture(unit, *pass.layers[unit].texture);
        m_gl.drawElements(pass.lines ? gl::lines : gl::triangles, static_cast<int>(pass.indices.count),
                          gl::unsignedShort, m_memory.indexPointer(pass.indices.first));
        work += drawCallInTriangles + pass.indices.count / 3;
        if (flushesEarly && work > trianglesPerFlush) {
            m_gl.flush();
            work = 0;
        }
    }
    if (target != PassTarget::Screen)
        selectTarget(PassTarget::Screen);
}

void GlBackend::end() {
    m_memory.endFrame();
    leaveContext();
    selectUnit(0);
    setRaster({});
    setBlend(noBlend);
    m_gl.disable(gl::depthTest);
    m_gl.disable(gl::scissorTest);
    GlBackend::makeRoom();
}

void GlBackend::makeRoom() {
    std::erase_if(m_textures, [](const auto& entry) { return entry.second.owner.expired(); });
    m_memory.freeOrphans();
}

void GlBackend::readPixels(const PixelRect& area, std::uint8_t* rgba) {
    m_gl.readPixels(area.origin.x, area.origin.y, area.size.x, area.size.y, gl::rgba, gl::unsignedByte, rgba);
}

void GlBackend::selectUnit(std::size_t unit) {
    if (std::exchange(m_unit, unit) != unit)
        m_activeTexture(gl::texture0 + static_cast<gl::Enum>(unit));
}

void GlBackend::takeOverUnit(std::size_t unit) {
    selectUnit(unit);
    m_boundTextures[unit] = nullptr;
}

void GlBackend::setEnabled(gl::Enum capability, bool enabled) const {
    (enabled ? m_gl.enable : m_gl.disable)(capability);
}

void GlBackend::bindTexture(std::size_t unit, const Texture& texture) {
    if (std::exchange(m_boundTextures[unit], &texture) == &texture)
        return;
    selectUnit(unit);
    UploadedTexture& uploaded = m_textures[&texture];
    const bool isNew = uploaded.owner.expired();
    if (isNew)
        uploaded = {GlName{m_gl.genTextures, m_gl.deleteTextures}, texture.weak_from_this()};
    m_gl.bindTexture(gl::texture2d, uploaded.name.id());
    if (std::exchange(uploaded.revision, texture.revision) != texture.revision || isNew)
        uploaded.isRefused = !send(texture);
}

bool GlBackend::send(const Texture& texture) const {
    const auto wrap = static_cast<int>(texture.wrap == Wrap::Repeat ? gl::repeat : m_clampMode);
    const bool mipmaps = texture.levels.size() > 1;
    m_gl.texParameteri(gl::texture2d, gl::textureWrapS, wrap);
    m_gl.texParameteri(gl::texture2d, gl::textureWrapT, wrap);
    m_gl.texParameteri(gl::texture2d, gl::textureMagFilter, gl::linear);
    m_gl.texParameteri(gl::texture2d, gl::textureMinFilter, mipmaps ? gl::linearMipmapLinear : gl::linear);

    const int largest = m_capabilities.largestTextureSide;
    const Bitmap& first = texture.levels.front();
    std::vector<Bitmap> fitted;
    // ES 2.0 takes any size for an image that neither repeats nor has mipmaps.
    const bool takesAnySize =
        m_anyTextureSize || (m_kind == BackendKind::Gles2 && texture.wrap == Wrap::Clamp && !mipmaps);
    if (std::max(first.width, first.height) > largest || (!takesAnySize && !hasPowerOfTwoSides(first)))
        fitted = textureLevels(first, {.mipmaps = mipmaps, .largestSide = largest});
    int level = 0;
    for (const Bitmap& bitmap : fitted.empty() ? texture.levels : fitted) {
        m_gl.texImage2D(gl::texture2d, level++, static_cast<int>(m_textureFormat), bitmap.width, bitmap.height, 0,
                        gl::rgba, gl::unsignedByte, bitmap.rgba.data());
    }
    // Asking makes some drivers wait, which a video's every frame should not.
    return texture.revision != 0 || m_gl.getError() != gl::outOfMemory;
}

void GlBackend::setRaster(const RasterState& state, bool force) {
    const RasterState old = std::exchange(m_raster, state);
    if (force || state.depth.compare != old.depth.compare)
        m_gl.depthFunc(glCompare(state.depth.compare));
    if (force || state.depth.write != old.depth.write)
        m_gl.depthMask(state.depth.write ? 1 : 0);
    if (force || state.cull != old.cull) {
        setEnabled(gl::cullFace, state.cull != Cull::None);
        // The game's front is clockwise, which OpenGL calls the back.
        m_gl.cullFace(state.cull == Cull::Back ? gl::front : gl::back);
    }
    if (force || state.writesColor != old.writesColor) {
        const std::uint8_t mask = state.writesColor ? 1 : 0;
        m_gl.colorMask(mask, mask, mask, mask);
    }
    if (force || state.atFarPlane != old.atFarPlane) {
        if (m_kind != BackendKind::Gles2)
            m_gl.depthRange(state.atFarPlane ? 1 : 0, 1);
        else
            m_gl.depthRangef(state.atFarPlane ? 1 : 0, 1);
    }
    if (force || state.offset != old.offset) {
        setEnabled(gl::polygonOffsetFill, state.offset != PolygonOffset{0, 0});
        m_gl.polygonOffset(state.offset.factor, state.offset.units);
    }
}

void GlBackend::setBlend(Blend blend) {
    if (std::exchange(m_blend, blend) == blend)
        return;
    setEnabled(gl::blend, blend != noBlend);
    m_gl.blendFunc(glBlendFactor(blend.source), glBlendFactor(blend.destination));
}

}  // namespace lacquer
