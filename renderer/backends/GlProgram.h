#pragma once

#include "renderer/backends/GlFunctions.h"

#include <glm/vec4.hpp>

#include <span>
#include <vector>

namespace lacquer {

/// An array of vectors in a program, which is sent only when it changes.
class UniformRows {
public:
    UniformRows() = default;
    UniformRows(const GlShaders& gl, unsigned program, const char* name)
        : m_location{gl.getUniformLocation(program, name)} {}

    void set(const GlShaders& gl, std::span<const glm::vec4> rows);

private:
    int m_location = -1;
    std::vector<glm::vec4> m_sent;
};

/// A linked program whose arrays are `a0`, `a1` and so on, and whose textures are `uTexture0` and so on, by unit.
class GlProgram {
public:
    GlProgram(const GlShaders& gl, const std::string& vertexSource, const std::string& fragmentSource);
    GlProgram(const GlProgram&) = delete;
    GlProgram& operator=(const GlProgram&) = delete;
    ~GlProgram() { m_gl.deleteProgram(m_id); }

    unsigned id() const { return m_id; }
    bool linked() const { return m_linked; }
    const std::string& log() const { return m_log; }

    UniformRows vertexRows;
    UniformRows fragmentRows;
    UniformRows jointRows;
    UniformRows lightingRows;
    UniformRows fadeRows;
    UniformRows fogRows;
    std::uint64_t lastUse = 0;

private:
    void attach(gl::Enum type, const std::string& source);
    void appendLog(GlEntry<void, unsigned, int, int*, char*> getLog, unsigned object);

    const GlShaders& m_gl;
    unsigned m_id;
    bool m_linked = false;
    std::string m_log;
};

}  // namespace lacquer
