#include "renderer/backends/GlBackend.h"
#include "renderer/backends/GlBlur.h"
#include "renderer/backends/ShaderSource.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

namespace lacquer {
namespace {

std::optional<GlBufferStorage> bufferStorageIfOffered(BackendKind kind, const GlLoader& loader, const GlInfo& info) {
    if (kind == BackendKind::Core && (info.version >= 44 || info.has("GL_ARB_buffer_storage")))
        return GlBufferStorage{loader};
    return std::nullopt;
}

std::optional<GlFramebuffers> framebuffersIfOffered(const GlLoader& loader, const GlInfo& info) {
    if (info.es || info.version >= 30 || info.has("GL_ARB_framebuffer_object"))
        return GlFramebuffers{loader};
    if (info.has("GL_EXT_framebuffer_object"))
        return GlFramebuffers{loader, "EXT"};
    return std::nullopt;
}

/// OpenGL 2.1, ES 2.0 and the core profile: one program for each shape of pass.
class ShaderBackend final : public GlBackend {
public:
    ShaderBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info)
        : GlBackend{kind, loader, info, GlBuffers{loader}, bufferStorageIfOffered(kind, loader, info)},
          m_shaders{loader}, m_framebuffers{framebuffersIfOffered(loader, info)} {
        m_activeTexture = m_gl.load("glActiveTexture");
        if (kind == BackendKind::Core) {
            m_vertexArrays.emplace(loader);
            m_vertexArray = GlName{m_vertexArrays->genVertexArrays, m_vertexArrays->deleteVertexArrays};
        }
        int uniforms = 0;
        m_gl.getIntegerv(info.es ? gl::maxVertexUniformVectors : gl::maxVertexUniformComponents, &uniforms);
        constexpr int vectorsOfPass = 32;
        constexpr int mostJointsOfModel = 128;
        m_capabilities.joints = std::min(((info.es ? uniforms : uniforms / 4) - vectorsOfPass) / 3, mostJointsOfModel);

        m_gl.getIntegerv(info.es ? gl::maxFragmentUniformVectors : gl::maxFragmentUniformComponents, &uniforms);
        constexpr int vectorsBesideLights = 11;
        m_mostLights =
            static_cast<std::size_t>(std::max(0, (info.es ? uniforms : uniforms / 4) - vectorsBesideLights) / 2);
        m_capabilities.pixelLighting = !info.es || info.has("GL_OES_standard_derivatives");
        m_capabilities.bloom = m_framebuffers.has_value();
        m_capabilities.sceneDepth =
            m_framebuffers && (!info.es || info.has("GL_OES_depth_texture") || info.has("GL_WEBGL_depth_texture"));
        if (m_framebuffers)
            m_side.emplace(m_gl, *m_framebuffers, info.es, GlTarget::Buffers::ColorAndDepth);
    }

    void addBlurred(PassTarget source, float threshold, float strength) override {
        if (!prepareBlur())
            return;
        const unsigned texture = source == PassTarget::Side ? m_side->color() : m_blur->copyOfScreen(m_size);
        m_blur->add(texture, m_size, threshold, strength, boundFramebuffer());
    }

    void screenWithSide() override {
        if (prepareBlur())
            m_blur->screen(m_side->color(), m_size, boundFramebuffer());
    }

    void startKeepingAlpha() override {
        if (!m_capabilities.sceneDepth)
            return;
        if (!m_withAlpha)
            m_withAlpha.emplace(m_gl, *m_framebuffers, kind() == BackendKind::Gles2, GlTarget::Buffers::ColorAndDepth);
        m_withoutAlpha = boundFramebuffer();
        takeOverUnit(0);
        m_withAlpha->bind(m_size);
    }

    void stopKeepingAlpha() override {
        if (m_withAlpha && prepareBlur())
            m_blur->blendOnto(m_withoutAlpha, m_size, m_withAlpha->color(), gl::zero);
    }

    Result<> trySimplestProgram() {
        Pass pass;
        pass.arrayCount = 1;
        const GlProgram& program = programFor(ProgramShape{pass, 0});
        m_shaders.useProgram(0);
        if (program.linked())
            return {};
        return Failure{
            {LACQUER_TR_NOOP("The driver cannot compile shaders for %1: %2"), backendTitle(kind()), program.log()}};
    }

    /// A driver keeps some hundred kilobytes for each program, and every level brings shapes of its own.
    void makeRoom() override {
        GlBackend::makeRoom();
        constexpr std::size_t programsKept = 32;
        while (m_programs.size() > programsKept)
            m_programs.erase(
                std::ranges::min_element(m_programs, {}, [](const auto& entry) { return entry.second.lastUse; }));
    }

private:
    bool prepareBlur() {
        if (!m_framebuffers)
            return false;
        if (!m_blur)
            m_blur.emplace(m_gl, m_shaders, *m_framebuffers, kind());
        Pass cover;
        cover.append({m_coveringTriangle.get(), 0, sizeof(glm::vec2), 2});
        setArrays(cover);
        setRaster({.depth = {Compare::Always, false}});
        setBlend(noBlend);
        takeOverUnit(0);
        m_program = nullptr;
        return true;
    }

    void enterContext() override {
        if (m_vertexArrays)
            m_vertexArrays->bindVertexArray(m_vertexArray.id());
        m_arrays = {};
        m_program = nullptr;
        m_space.reset();
    }

    bool setShading(const Pass& pass, const PassList& list) override {
        if (const ProgramShape shape{pass, m_mostLights}; m_program == nullptr || shape != m_shape) {
            m_shape = shape;
            m_program = &programFor(shape);
            m_program->lastUse = ++m_programUses;
            m_shaders.useProgram(m_program->linked() ? m_program->id() : 0);
        }
        if (!m_program->linked())
            return false;
        setArrays(pass);
        setUniforms(pass, list);
        if (pass.effects != nullptr && pass.effects->lighting)
            setLighting(*pass.effects->lighting, list.spaces[pass.space]);
        if (pass.effects != nullptr && pass.effects->fade)
            setFade(*pass.effects->fade, list.spaces[pass.space]);
        if (const auto& light = pass.effects != nullptr ? pass.effects->light : std::nullopt)
            m_program->lightingRows.set(
                m_shaders, std::array{glm::vec4{light->origin - list.spaces[pass.space].eye, light->radius},
                                      glm::vec4{light->color, 0}});
        if (const PassFog& fog = pass.fog; m_shape.fog != FogCurve::None)
            m_program->fogRows.set(
                m_shaders,
                std::array{glm::vec4{fog.color, 0}, glm::vec4{fog.end, 1 / (fog.end - fog.start), fog.density, 0}});
        return true;
    }

    void selectTarget(PassTarget target) override {
        if (target == PassTarget::Screen) {
            m_framebuffers->bindFramebuffer(gl::framebuffer, m_screen);
            return;
        }
        m_screen = boundFramebuffer();
        takeOverUnit(sceneDepthUnit);
        m_side->bind(m_size);
    }

    unsigned boundFramebuffer() const {
        int id = 0;
        m_gl.getIntegerv(gl::framebufferBinding, &id);
        return static_cast<unsigned>(id);
    }

    void setLighting(const PassLighting& lighting, const Space& space) {
        const Lit& lit = lighting.factors;
        std::vector<glm::vec4> rows{{lit.roughness, lit.ambient, lit.diffuse, lit.specular},
                                    {lit.reflectance, 0},
                                    {lighting.normalScale, lighting.depth, 0}};
        for (const PixelLight& light : std::span{lighting.lights}.first(m_shape.lighting.lights)) {
            rows.emplace_back(light.origin - space.eye, light.radius);
            rows.emplace_back(light.color, 0);
        }
        m_program->lightingRows.set(m_shaders, rows);
        std::size_t unit = firstMapUnit;
        for (const Texture* map : {lighting.lightmap, lighting.normalMap, lighting.specularMap, lighting.heightMap}) {
            if (map != nullptr)
                bindTexture(unit, *map);
            ++unit;
        }
    }

    void setFade(const DepthFade& fade, const Space& space) {
        constexpr float shortestFade = 1e-3F;
        const std::array rows{glm::vec4{glm::row(glm::inverse(glm::dmat4{space.projection}), 3)},
                              glm::vec4{fade.bias, 1 / std::max(fade.distance, shortestFade), 0, 0}};
        m_program->fadeRows.set(m_shaders, rows);
        takeOverUnit(sceneDepthUnit);
        m_gl.bindTexture(gl::texture2d, m_side->depth());
    }

    void leaveContext() override {
        setArrays(Pass{});
        m_shaders.useProgram(0);
        if (m_vertexArrays)
            m_vertexArrays->bindVertexArray(0);
    }

    GlProgram& programFor(const ProgramShape& shape) {
        if (const auto known = m_programs.find(shape); known != m_programs.end())
            return known->second;
        return m_programs
            .try_emplace(shape, m_shaders, vertexShaderSource(shape, kind(), m_capabilities.joints),
                         fragmentShaderSource(shape, kind()))
            .first->second;
    }

    void setArrays(const Pass& pass) {
        for (unsigned slot = 0; slot < m_arrays.size(); ++slot) {
            std::optional<VertexArray>& current = m_arrays[slot];
            if (slot >= pass.arrayCount) {
                if (std::exchange(current, std::nullopt))
                    m_shaders.disableVertexAttribArray(slot);
                continue;
            }
            const VertexArray& array = pass.arrays[slot];
            if (!current)
                m_shaders.enableVertexAttribArray(slot);
            if (std::exchange(current, array) == array)
                continue;
            m_shaders.vertexAttribPointer(
                slot, array.components, array.format == ArrayFormat::Float ? gl::floatType : gl::unsignedByte,
                array.format == ArrayFormat::UnitByte ? 1 : 0, array.stride, m_memory.bind(array));
        }
    }

    void setUniforms(const Pass& pass, const PassList& list) {
        const Space& space = list.spaces[pass.space];
        if (std::exchange(m_space, pass.space) != pass.space) {
            const glm::mat4 transform = space.projection * space.modelView;
            m_vertexRows = {transform[0],
                            transform[1],
                            transform[2],
                            transform[3],
                            glm::vec4{space.eye, space.oldShare},
                            glm::vec4{space.light.ambient, 0},
                            glm::vec4{space.light.directed, 0},
                            glm::vec4{space.light.direction, 0}};
        }
        m_vertexRows[5].w = pass.fogEyeDepth;

        std::array<glm::vec4, 2 * maxPassLayers> fragmentRows{};
        for (std::size_t index = 0; index < pass.layerCount; ++index) {
            const Layer& layer = pass.layers[index];
            glm::vec4* rows = &m_vertexRows[spaceUniformRows + index * layerUniformRows];
            rows[0] = layer.matrix[0];
            rows[1] = layer.matrix[1];
            rows[2] = layer.multiplier;
            fragmentRows[2 * index] = layer.tinted ? truncatedToBytes(layer.multiplier) : glm::vec4{1};
            fragmentRows[2 * index + 1].x = std::floor(layer.alphaTest.reference * 255 + 0.5F);
        }
        std::size_t rowCount = spaceUniformRows + pass.layerCount * layerUniformRows;
        if (m_shape.lighting.present) {
            const EntityLight& grid = pass.effects->lighting->grid;
            for (const glm::vec3& row : {grid.ambient / 255.0F, grid.directed / 255.0F, grid.direction})
                m_vertexRows[rowCount++] = {row, 0};
        }
        m_program->vertexRows.set(m_shaders, {m_vertexRows.data(), rowCount});
        m_program->fragmentRows.set(m_shaders, {fragmentRows.data(), std::size_t{2} * pass.layerCount});
        if (pass.motion == Motion::Skeleton)
            m_program->jointRows.set(m_shaders, space.jointRows.in(list.jointRows));
    }

    GlShaders m_shaders;
    std::optional<GlFramebuffers> m_framebuffers;
    std::optional<GlTarget> m_side;
    /// Stands in for the screen, which is then `m_withoutAlpha`.
    std::optional<GlTarget> m_withAlpha;
    unsigned m_withoutAlpha = 0;
    std::optional<GlBlur> m_blur;
    std::shared_ptr<const VertexBuffer> m_coveringTriangle =
        std::make_shared<VertexStore<glm::vec2>>(std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}});
    unsigned m_screen = 0;
    std::size_t m_mostLights = 0;
    std::optional<GlVertexArrays> m_vertexArrays;
    GlName m_vertexArray;
    std::unordered_map<ProgramShape, GlProgram, ProgramShapeHash> m_programs;
    std::uint64_t m_programUses = 0;

    ProgramShape m_shape;
    GlProgram* m_program = nullptr;
    std::array<std::optional<VertexArray>, maxPassArrays> m_arrays;
    std::optional<std::uint32_t> m_space;
    std::array<glm::vec4, spaceUniformRows + maxPassLayers * layerUniformRows> m_vertexRows{};
};

}  // namespace

Result<std::unique_ptr<Backend>> makeShaderBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info) {
    auto backend = std::make_unique<ShaderBackend>(kind, loader, info);
    if (const Result<> tried = backend->trySimplestProgram(); !tried)
        return tried.failure();
    return std::unique_ptr<Backend>{std::move(backend)};
}

}  // namespace lacquer
