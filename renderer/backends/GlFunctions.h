#pragma once

#include "renderer/BackendKind.h"
#include "renderer/backends/GlConstants.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

// OpenGL's functions in small tables, so that a back end can call only what its version has.

#if defined(_WIN32)
#define LACQUER_GL_CALL __stdcall
#else
#define LACQUER_GL_CALL
#endif

namespace lacquer {

template <typename Return, typename... Arguments>
using GlEntry = Return(LACQUER_GL_CALL*)(Arguments...);

/// What the current context says about itself. A loader may give an address for anything, so this decides.
struct GlInfo {
    /// Empty if there is no context.
    std::string versionText;
    std::string renderer;
    bool es = false;
    bool coreProfile = false;
    /// 32 for 3.2.
    int version = 0;
    /// Each with a space before and after it.
    std::string extensions;

    bool has(std::string_view extension) const;
};

GlInfo describeContext(const GlLoader& loader);

/// Looks functions up by name. Each table below derives from it, and so loads its entries where it declares them.
class GlTable {
public:
    /// Converts to any entry.
    struct Address {
        GlFunction function;

        template <typename Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(function);
        }
    };

    explicit GlTable(GlLoader loader, std::string suffix = {})
        : m_loader{std::move(loader)}, m_suffix{std::move(suffix)} {}

    /// Only while the context is current.
    Address load(const char* name) const { return {m_loader((name + m_suffix).c_str())}; }

private:
    GlLoader m_loader;
    std::string m_suffix;
};

/// What OpenGL 1.1, ES 2.0 and the core profile have in common.
struct GlCommon : GlTable {
    using GlTable::GlTable;

    GlEntry<void, gl::Enum> enable = load("glEnable");
    GlEntry<void, gl::Enum> disable = load("glDisable");
    GlEntry<void, gl::Enum, int*> getIntegerv = load("glGetIntegerv");
    GlEntry<void, int, int, int, int> viewport = load("glViewport");
    GlEntry<void, int, int, int, int> scissor = load("glScissor");
    GlEntry<void, float, float, float, float> clearColor = load("glClearColor");
    GlEntry<void, unsigned> clear = load("glClear");
    GlEntry<void, std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t> colorMask = load("glColorMask");
    GlEntry<void, std::uint8_t> depthMask = load("glDepthMask");
    GlEntry<void, gl::Enum> depthFunc = load("glDepthFunc");
    GlEntry<void, gl::Enum> cullFace = load("glCullFace");
    GlEntry<void, gl::Enum> frontFace = load("glFrontFace");
    GlEntry<void, gl::Enum, gl::Enum> blendFunc = load("glBlendFunc");
    GlEntry<void, float, float> polygonOffset = load("glPolygonOffset");
    GlEntry<void, int, unsigned*> genTextures = load("glGenTextures");
    GlEntry<void, int, const unsigned*> deleteTextures = load("glDeleteTextures");
    GlEntry<void, gl::Enum, unsigned> bindTexture = load("glBindTexture");
    GlEntry<void, gl::Enum, gl::Enum, int> texParameteri = load("glTexParameteri");
    GlEntry<void, gl::Enum, int, int, int, int, int, gl::Enum, gl::Enum, const void*> texImage2D = load("glTexImage2D");
    GlEntry<void, gl::Enum, int, gl::Enum, int, int, int, int, int> copyTexImage2D = load("glCopyTexImage2D");
    GlEntry<void, gl::Enum, int, int> drawArrays = load("glDrawArrays");
    GlEntry<void, gl::Enum, int, gl::Enum, const void*> drawElements = load("glDrawElements");
    GlEntry<void, int, int, int, int, gl::Enum, gl::Enum, void*> readPixels = load("glReadPixels");
    GlEntry<gl::Enum> getError = load("glGetError");
    GlEntry<void> flush = load("glFlush");
    GlEntry<void> finish = load("glFinish");
    /// Desktop OpenGL has the first, ES the second.
    GlEntry<void, double, double> depthRange = load("glDepthRange");
    GlEntry<void, float, float> depthRangef = load("glDepthRangef");
};

/// The rest of OpenGL 1.1 that is used.
struct GlFixedFunction : GlTable {
    using GlTable::GlTable;

    GlEntry<void, gl::Enum> matrixMode = load("glMatrixMode");
    GlEntry<void, const float*> loadMatrixf = load("glLoadMatrixf");
    GlEntry<void, gl::Enum, float> fogf = load("glFogf");
    GlEntry<void, gl::Enum, const float*> fogfv = load("glFogfv");
    GlEntry<void, gl::Enum, float> alphaFunc = load("glAlphaFunc");
    GlEntry<void, float, float, float, float> color4f = load("glColor4f");
    GlEntry<void, gl::Enum, gl::Enum, int> texEnvi = load("glTexEnvi");
    GlEntry<void, gl::Enum> enableClientState = load("glEnableClientState");
    GlEntry<void, gl::Enum> disableClientState = load("glDisableClientState");
    GlEntry<void, int, gl::Enum, int, const void*> vertexPointer = load("glVertexPointer");
    GlEntry<void, int, gl::Enum, int, const void*> colorPointer = load("glColorPointer");
    GlEntry<void, int, gl::Enum, int, const void*> texCoordPointer = load("glTexCoordPointer");
};

/// OpenGL 1.5, or with the suffix "ARB" its extension.
struct GlBuffers : GlTable {
    using GlTable::GlTable;

    GlEntry<void, int, unsigned*> genBuffers = load("glGenBuffers");
    GlEntry<void, int, const unsigned*> deleteBuffers = load("glDeleteBuffers");
    GlEntry<void, gl::Enum, unsigned> bindBuffer = load("glBindBuffer");
    GlEntry<void, gl::Enum, std::ptrdiff_t, const void*, gl::Enum> bufferData = load("glBufferData");
};

/// OpenGL 2.0 and ES 2.0.
struct GlShaders : GlTable {
    using GlTable::GlTable;

    GlEntry<unsigned, gl::Enum> createShader = load("glCreateShader");
    GlEntry<void, unsigned, int, const char* const*, const int*> shaderSource = load("glShaderSource");
    GlEntry<void, unsigned> compileShader = load("glCompileShader");
    GlEntry<void, unsigned, int, int*, char*> getShaderInfoLog = load("glGetShaderInfoLog");
    GlEntry<void, unsigned> deleteShader = load("glDeleteShader");
    GlEntry<unsigned> createProgram = load("glCreateProgram");
    GlEntry<void, unsigned, unsigned> attachShader = load("glAttachShader");
    GlEntry<void, unsigned, unsigned, const char*> bindAttribLocation = load("glBindAttribLocation");
    GlEntry<void, unsigned> linkProgram = load("glLinkProgram");
    GlEntry<void, unsigned, gl::Enum, int*> getProgramiv = load("glGetProgramiv");
    GlEntry<void, unsigned, int, int*, char*> getProgramInfoLog = load("glGetProgramInfoLog");
    GlEntry<void, unsigned> useProgram = load("glUseProgram");
    GlEntry<void, unsigned> deleteProgram = load("glDeleteProgram");
    GlEntry<int, unsigned, const char*> getUniformLocation = load("glGetUniformLocation");
    GlEntry<void, int, int> uniform1i = load("glUniform1i");
    GlEntry<void, int, int, const float*> uniform4fv = load("glUniform4fv");
    GlEntry<void, unsigned> enableVertexAttribArray = load("glEnableVertexAttribArray");
    GlEntry<void, unsigned> disableVertexAttribArray = load("glDisableVertexAttribArray");
    GlEntry<void, unsigned, int, gl::Enum, std::uint8_t, int, const void*> vertexAttribPointer =
        load("glVertexAttribPointer");
};

/// OpenGL 3.0, ES 2.0 and ARB_framebuffer_object, or with the suffix "EXT" the older extension.
struct GlFramebuffers : GlTable {
    using GlTable::GlTable;

    GlEntry<void, int, unsigned*> genFramebuffers = load("glGenFramebuffers");
    GlEntry<void, int, const unsigned*> deleteFramebuffers = load("glDeleteFramebuffers");
    GlEntry<void, gl::Enum, unsigned> bindFramebuffer = load("glBindFramebuffer");
    GlEntry<void, gl::Enum, gl::Enum, gl::Enum, unsigned, int> framebufferTexture2D = load("glFramebufferTexture2D");
};

/// OpenGL 3.0.
struct GlVertexArrays : GlTable {
    using GlTable::GlTable;

    GlEntry<void, int, unsigned*> genVertexArrays = load("glGenVertexArrays");
    GlEntry<void, int, const unsigned*> deleteVertexArrays = load("glDeleteVertexArrays");
    GlEntry<void, unsigned> bindVertexArray = load("glBindVertexArray");
};

/// OpenGL 4.4, or 3.2 with ARB_buffer_storage.
struct GlBufferStorage : GlTable {
    using GlTable::GlTable;

    GlEntry<void, gl::Enum, std::ptrdiff_t, const void*, unsigned> bufferStorage = load("glBufferStorage");
    GlEntry<void*, gl::Enum, std::ptrdiff_t, std::ptrdiff_t, unsigned> mapBufferRange = load("glMapBufferRange");
    GlEntry<void*, gl::Enum, unsigned> fenceSync = load("glFenceSync");
    GlEntry<gl::Enum, void*, unsigned, std::uint64_t> clientWaitSync = load("glClientWaitSync");
    GlEntry<void, void*> deleteSync = load("glDeleteSync");
};

}  // namespace lacquer
