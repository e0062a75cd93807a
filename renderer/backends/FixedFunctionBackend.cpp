#include "renderer/backends/GlBackend.h"

#include <glm/gtc/type_ptr.hpp>

namespace lacquer {
namespace {

std::optional<GlBuffers> bufferObjectsIfOffered(const GlLoader& loader, const GlInfo& info) {
    if (info.version >= 15)
        return GlBuffers{loader};
    if (info.has("GL_ARB_vertex_buffer_object"))
        return GlBuffers{loader, "ARB"};
    return std::nullopt;
}

/// OpenGL 1.1, with multitexture and buffer objects where the driver offers them.
class FixedFunctionBackend final : public GlBackend {
public:
    FixedFunctionBackend(const GlLoader& loader, const GlInfo& info)
        : GlBackend{BackendKind::Gl1, loader, info, bufferObjectsIfOffered(loader, info), std::nullopt},
          m_fixed{loader} {
        if (info.version < 13 && !info.has("GL_ARB_multitexture"))
            return;
        const GlTable table{loader, info.version < 13 ? "ARB" : ""};
        m_activeTexture = table.load("glActiveTexture");
        m_clientActiveTexture = table.load("glClientActiveTexture");
        m_gl.getIntegerv(gl::maxTextureUnits, &m_capabilities.textureUnits);
        m_capabilities.addsTextures =
            info.version >= 13 || info.has("GL_ARB_texture_env_add") || info.has("GL_EXT_texture_env_add");
    }

private:
    struct Unit {
        bool enabled = false;
        std::optional<VertexArray> array;
        std::optional<Projection> matrix;
        std::optional<LayerRole> role;
    };

    void enterContext() override {
        m_fixed.enableClientState(gl::vertexArray);
        m_gl.disable(gl::alphaTest);
        m_alphaTest = {};
        m_units = {};
        m_space.reset();
        m_positions.reset();
    }

    bool setShading(const Pass& pass, const PassList& list) override {
        if (std::exchange(m_space, pass.space) != pass.space) {
            const Space& space = list.spaces[pass.space];
            loadMatrix(gl::projection, space.projection);
            loadMatrix(gl::modelview, space.modelView);
        }
        if (const VertexArray& positions = pass.arrays[0]; std::exchange(m_positions, positions) != positions)
            m_fixed.vertexPointer(3, gl::floatType, positions.stride, m_memory.bind(positions));
        setColor(pass, pass.layers[0]);
        setAlphaTest(pass.layers[0].alphaTest);
        setFog(pass.fog);
        for (std::size_t unit = 0; unit < m_units.size(); ++unit) {
            enableUnit(unit, unit < pass.layerCount);
            if (unit < pass.layerCount)
                setUnit(unit, pass);
        }
        return true;
    }

    void leaveContext() override {
        for (std::size_t unit = 0; unit < m_units.size(); ++unit)
            enableUnit(unit, false);
        selectClientUnit(0);
        setAlphaTest({});
        setFog({});
        m_fixed.disableClientState(gl::vertexArray);
        m_fixed.disableClientState(gl::colorArray);
    }

    void loadMatrix(gl::Enum mode, const glm::mat4& matrix) const {
        m_fixed.matrixMode(mode);
        m_fixed.loadMatrixf(glm::value_ptr(matrix));
    }

    void setColor(const Pass& pass, const Layer& layer) {
        if (layer.color == ColorSource::White) {
            const glm::vec4 color = truncatedToBytes(layer.multiplier);
            m_fixed.disableClientState(gl::colorArray);
            m_fixed.color4f(color.r, color.g, color.b, color.a);
            return;
        }
        const VertexArray& colors = pass.arrays[layer.colorArray];
        m_fixed.enableClientState(gl::colorArray);
        m_fixed.colorPointer(4, gl::unsignedByte, colors.stride, m_memory.bind(colors));
    }

    void setAlphaTest(const AlphaTest& test) {
        if (std::exchange(m_alphaTest, test) == test)
            return;
        setEnabled(gl::alphaTest, test.compare != Compare::Always);
        m_fixed.alphaFunc(glCompare(test.compare), test.reference);
    }

    void setFog(const PassFog& fog) {
        constexpr std::array<gl::Enum, 4> modes{gl::linear, gl::linear, gl::exp, gl::exp2};
        if (std::exchange(m_fog, fog) == fog)
            return;
        setEnabled(gl::fog, fog.curve != FogCurve::None);
        const glm::vec4 color{fog.color, 1};
        m_fixed.fogfv(gl::fogColor, glm::value_ptr(color));
        m_fixed.fogf(gl::fogMode, static_cast<float>(modes[static_cast<std::size_t>(fog.curve)]));
        m_fixed.fogf(gl::fogStart, fog.start);
        m_fixed.fogf(gl::fogEnd, fog.end);
        m_fixed.fogf(gl::fogDensity, fog.density);
    }

    void selectClientUnit(std::size_t unit) const {
        if (m_clientActiveTexture != nullptr)
            m_clientActiveTexture(gl::texture0 + static_cast<gl::Enum>(unit));
    }

    void enableUnit(std::size_t unit, bool enabled) {
        if (std::exchange(m_units[unit].enabled, enabled) == enabled)
            return;
        selectUnit(unit);
        selectClientUnit(unit);
        setEnabled(gl::texture2d, enabled);
        (enabled ? m_fixed.enableClientState : m_fixed.disableClientState)(gl::textureCoordArray);
    }

    /// Positions and normals serve as three-part coordinates, so the texture matrix does all the rest.
    void setUnit(std::size_t unit, const Pass& pass) {
        const Layer& layer = pass.layers[unit];
        Unit& state = m_units[unit];
        std::uint8_t slot = layer.coordinateArray;
        if (layer.coordinates != CoordinateSource::Array)
            slot = layer.coordinates == CoordinateSource::Normal ? pass.normalArray : 0;
        if (const VertexArray& array = pass.arrays[slot]; std::exchange(state.array, array) != array) {
            selectClientUnit(unit);
            m_fixed.texCoordPointer(array.components, gl::floatType, array.stride, m_memory.bind(array));
        }
        if (std::exchange(state.matrix, layer.matrix) != layer.matrix) {
            selectUnit(unit);
            loadMatrix(gl::texture,
                       glm::transpose(glm::mat4{layer.matrix[0], layer.matrix[1], {0, 0, 1, 0}, {0, 0, 0, 1}}));
        }
        if (std::exchange(state.role, layer.role) != layer.role) {
            selectUnit(unit);
            m_fixed.texEnvi(gl::textureEnv, gl::textureEnvMode, layer.role == LayerRole::Add ? gl::add : gl::modulate);
        }
    }

    GlFixedFunction m_fixed;
    GlEntry<void, gl::Enum> m_clientActiveTexture = nullptr;
    std::array<Unit, maxPassLayers> m_units;
    std::optional<std::uint32_t> m_space;
    std::optional<VertexArray> m_positions;
    AlphaTest m_alphaTest;
    PassFog m_fog;
};

}  // namespace

std::unique_ptr<Backend> makeFixedFunctionBackend(const GlLoader& loader, const GlInfo& info) {
    return std::make_unique<FixedFunctionBackend>(loader, info);
}

}  // namespace lacquer
