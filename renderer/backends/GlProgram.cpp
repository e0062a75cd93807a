#include "renderer/backends/GlProgram.h"

#include "renderer/PassList.h"

#include <glm/gtc/type_ptr.hpp>
#include <spdlog/spdlog.h>

namespace lacquer {

void UniformRows::set(const GlShaders& gl, std::span<const glm::vec4> rows) {
    if (m_location < 0 ||
        (rows.size() == m_sent.size() && std::memcmp(rows.data(), m_sent.data(), rows.size_bytes()) == 0))
        return;
    m_sent.assign(rows.begin(), rows.end());
    gl.uniform4fv(m_location, static_cast<int>(rows.size()), glm::value_ptr(rows.front()));
}

GlProgram::GlProgram(const GlShaders& gl, const std::string& vertexSource, const std::string& fragmentSource)
    : m_gl{gl}, m_id{gl.createProgram()} {
    attach(gl::vertexShader, vertexSource);
    attach(gl::fragmentShader, fragmentSource);
    for (unsigned slot = 0; slot < maxPassArrays; ++slot)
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
    for (int unit = 0; unit < static_cast<int>(maxPassTextures); ++unit)
        gl.uniform1i(gl.getUniformLocation(m_id, ("uTexture" + std::to_string(unit)).c_str()), unit);
    vertexRows = {gl, m_id, "uVertex"};
    fragmentRows = {gl, m_id, "uFragment"};
    jointRows = {gl, m_id, "uJoints"};
    lightingRows = {gl, m_id, "uLighting"};
    fadeRows = {gl, m_id, "uFade"};
    fogRows = {gl, m_id, "uFog"};
}

void GlProgram::attach(gl::Enum type, const std::string& source) {
    const unsigned shader = m_gl.createShader(type);
    const char* text = source.c_str();
    m_gl.shaderSource(shader, 1, &text, nullptr);
    m_gl.compileShader(shader);
    appendLog(m_gl.getShaderInfoLog, shader);
    m_gl.attachShader(m_id, shader);
    m_gl.deleteShader(shader);
}

void GlProgram::appendLog(GlEntry<void, unsigned, int, int*, char*> getLog, unsigned object) {
    std::array<char, 1024> text{};
    getLog(object, static_cast<int>(text.size()), nullptr, text.data());
    m_log += text.data();
}

}  // namespace lacquer
