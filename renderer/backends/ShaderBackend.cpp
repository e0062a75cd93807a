#include "renderer/backends/GlBackend.h"
#include "renderer/backends/ShaderSource.h"

#include <glm/gtc/type_ptr.hpp>
#include <spdlog/spdlog.h>

namespace lacquer {
namespace {

/// An array of vectors in a program, which is sent only when it changes.
class UniformRows {
public:
    UniformRows() = default;
    UniformRows(const GlShaders& gl, unsigned program, const char* name)
        : m_location{gl.getUniformLocation(program, name)} {}

    void set(const GlShaders& gl, std::span<const glm::vec4> rows) {
        if (m_location < 0 ||
            (rows.size() == m_sent.size() && std::memcmp(rows.data(), m_sent.data(), rows.size_bytes()) == 0))
            return;
        m_sent.assign(rows.begin(), rows.end());
        gl.uniform4fv(m_location, static_cast<int>(rows.size()), glm::value_ptr(rows.front()));
    }

private:
    int m_location = -1;
    std::vector<glm::vec4> m_sent;
};

class GlProgram {
public:
    GlProgram(const GlShaders& gl, const ProgramShape& shape, BackendKind kind, int joints)
        : m_gl{gl}, m_id{gl.createProgram()} {
        attach(gl::vertexShader, vertexShaderSource(shape, kind, joints));
        attach(gl::fragmentShader, fragmentShaderSource(shape, kind));
        for (unsigned slot = 0; slot < shape.arrayCount; ++slot)
            gl.bindAttribLocation(m_id, slot, ("a" + std::to_string(slot)).c_str());
        gl.linkProgram(m_id);
        int status = 0;
        gl.getProgramiv(m_id, gl::linkStatus, &status);
        m_linked = status != 0;
        if (!m_linked) {
            appendLog(gl.getProgramInfoLog, m_id);
            spdlog::error("The driver refuses a shader: {}", m_log);
            return;
        }
        gl.useProgram(m_id);
        for (int unit = 0; unit < shape.layerCount; ++unit)
            gl.uniform1i(gl.getUniformLocation(m_id, ("uTexture" + std::to_string(unit)).c_str()), unit);
        vertexRows = {gl, m_id, "uVertex"};
        fragmentRows = {gl, m_id, "uFragment"};
        jointRows = {gl, m_id, "uJoints"};
    }
    GlProgram(const GlProgram&) = delete;
    GlProgram& operator=(const GlProgram&) = delete;
    ~GlProgram() { m_gl.deleteProgram(m_id); }

    unsigned id() const { return m_id; }
    bool linked() const { return m_linked; }
    const std::string& log() const { return m_log; }

    UniformRows vertexRows;
    UniformRows fragmentRows;
    UniformRows jointRows;
    std::uint64_t lastUse = 0;

private:
    void attach(gl::Enum type, const std::string& source) {
        const unsigned shader = m_gl.createShader(type);
        const char* text = source.c_str();
        m_gl.shaderSource(shader, 1, &text, nullptr);
        m_gl.compileShader(shader);
        appendLog(m_gl.getShaderInfoLog, shader);
        m_gl.attachShader(m_id, shader);
        m_gl.deleteShader(shader);
    }

    void appendLog(GlEntry<void, unsigned, int, int*, char*> getLog, unsigned object) {
        std::array<char, 1024> text{};
        getLog(object, static_cast<int>(text.size()), nullptr, text.data());
        m_log += text.data();
    }

    const GlShaders& m_gl;
    unsigned m_id;
    bool m_linked = false;
    std::string m_log;
};

Target targetOfBackend(BackendKind kind) {
    if (kind == BackendKind::Core)
        return Target::Core;
    return kind == BackendKind::Gles2 ? Target::Gles2 : Target::Gl2;
}

std::optional<GlBufferStorage> bufferStorageIfOffered(BackendKind kind, const GlLoader& loader, const GlInfo& info) {
    if (kind == BackendKind::Core && (info.version >= 44 || info.has("GL_ARB_buffer_storage")))
        return GlBufferStorage{loader};
    return std::nullopt;
}

/// OpenGL 2.1, ES 2.0 and the core profile: one program for each shape of pass.
class ShaderBackend final : public GlBackend {
public:
    ShaderBackend(BackendKind kind, const GlLoader& loader, const GlInfo& info)
        : GlBackend{kind, targetOfBackend(kind), loader,
                    info, GlBuffers{loader, ""}, bufferStorageIfOffered(kind, loader, info)},
          m_shaders{loader} {
        loadGlEntry(loader, "glActiveTexture", m_activeTexture);
        if (kind == BackendKind::Core) {
            m_vertexArrays.emplace(loader);
            m_vertexArray = GlName{m_vertexArrays->genVertexArrays, m_vertexArrays->deleteVertexArrays};
        }
        int uniforms = 0;
        m_gl.getIntegerv(info.es ? gl::maxVertexUniformVectors : gl::maxVertexUniformComponents, &uniforms);
        constexpr int vectorsOfPass = 32;
        constexpr int mostJointsOfModel = 128;
        m_capabilities.joints = std::min(((info.es ? uniforms : uniforms / 4) - vectorsOfPass) / 3, mostJointsOfModel);
    }

    Result<> trySimplestProgram() {
        Pass pass;
        pass.arrayCount = 1;
        const GlProgram& program = programFor(ProgramShape{pass});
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
    void enterContext() override {
        if (m_vertexArrays)
            m_vertexArrays->bindVertexArray(m_vertexArray.id());
        m_arrays = {};
        m_program = nullptr;
        m_space.reset();
    }

    bool setShading(const Pass& pass, const PassList& list) override {
        if (const ProgramShape shape{pass}; m_program == nullptr || shape != m_shape) {
            m_shape = shape;
            m_program = &programFor(shape);
            m_program->lastUse = ++m_programUses;
            m_shaders.useProgram(m_program->linked() ? m_program->id() : 0);
        }
        if (!m_program->linked())
            return false;
        setArrays(pass);
        setUniforms(pass, list);
        return true;
    }

    void leaveContext() override {
        setArrays(Pass{});
        m_shaders.useProgram(0);
        if (m_vertexArrays)
            m_vertexArrays->bindVertexArray(0);
    }

    GlProgram& programFor(const ProgramShape& shape) {
        return m_programs.try_emplace(shape, m_shaders, shape, kind(), m_capabilities.joints).first->second;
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
        m_program->vertexRows.set(m_shaders,
                                  {m_vertexRows.data(), spaceUniformRows + pass.layerCount * layerUniformRows});
        m_program->fragmentRows.set(m_shaders, {fragmentRows.data(), std::size_t{2} * pass.layerCount});
        if (pass.motion == Motion::Skeleton)
            m_program->jointRows.set(m_shaders, space.jointRows.in(list.jointRows));
    }

    GlShaders m_shaders;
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
