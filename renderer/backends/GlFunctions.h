#pragma once

#include "renderer/BackendKind.h"
#include "renderer/backends/GlConstants.h"

#include <cstddef>
#include <cstdint>
#include <string>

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

/// What OpenGL 1.1, ES 2.0 and the core profile have in common.
struct GlCommon {
    GlCommon(const GlLoader& loader, bool es);

    GlEntry<void, gl::Enum> enable;
    GlEntry<void, gl::Enum> disable;
    GlEntry<void, gl::Enum, int*> getIntegerv;
    GlEntry<void, int, int, int, int> viewport;
    GlEntry<void, int, int, int, int> scissor;
    GlEntry<void, float, float, float, float> clearColor;
    GlEntry<void, unsigned> clear;
    GlEntry<void, std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t> colorMask;
    GlEntry<void, std::uint8_t> depthMask;
    GlEntry<void, gl::Enum> depthFunc;
    GlEntry<void, gl::Enum> cullFace;
    GlEntry<void, gl::Enum> frontFace;
    GlEntry<void, gl::Enum, gl::Enum> blendFunc;
    GlEntry<void, float, float> polygonOffset;
    GlEntry<void, int, unsigned*> genTextures;
    GlEntry<void, int, const unsigned*> deleteTextures;
    GlEntry<void, gl::Enum, unsigned> bindTexture;
    GlEntry<void, gl::Enum, gl::Enum, int> texParameteri;
    GlEntry<void, gl::Enum, int, int, int, int, int, gl::Enum, gl::Enum, const void*> texImage2D;
    GlEntry<void, gl::Enum, int, gl::Enum, int, int, int, int, int> copyTexImage2D;
    GlEntry<void, gl::Enum, int, int> drawArrays;
    GlEntry<void, gl::Enum, int, gl::Enum, const void*> drawElements;
    GlEntry<void, int, int, int, int, gl::Enum, gl::Enum, void*> readPixels;
    GlEntry<void> flush;
    GlEntry<void> finish;
    /// Desktop OpenGL has the first, ES the second.
    GlEntry<void, double, double> depthRange = nullptr;
    GlEntry<void, float, float> depthRangef = nullptr;
};

/// The rest of OpenGL 1.1 that is used.
struct GlFixedFunction {
    explicit GlFixedFunction(const GlLoader& loader);

    GlEntry<void, gl::Enum> matrixMode;
    GlEntry<void, const float*> loadMatrixf;
    GlEntry<void, gl::Enum, float> alphaFunc;
    GlEntry<void, float, float, float, float> color4f;
    GlEntry<void, gl::Enum, gl::Enum, int> texEnvi;
    GlEntry<void, gl::Enum> enableClientState;
    GlEntry<void, gl::Enum> disableClientState;
    GlEntry<void, int, gl::Enum, int, const void*> vertexPointer;
    GlEntry<void, int, gl::Enum, int, const void*> colorPointer;
    GlEntry<void, int, gl::Enum, int, const void*> texCoordPointer;
};

/// OpenGL 1.5, or with the suffix "ARB" its extension.
struct GlBuffers {
    GlBuffers(const GlLoader& loader, const std::string& suffix);

    GlEntry<void, int, unsigned*> genBuffers;
    GlEntry<void, int, const unsigned*> deleteBuffers;
    GlEntry<void, gl::Enum, unsigned> bindBuffer;
    GlEntry<void, gl::Enum, std::ptrdiff_t, const void*, gl::Enum> bufferData;
};

/// OpenGL 2.0 and ES 2.0.
struct GlShaders {
    explicit GlShaders(const GlLoader& loader);

    GlEntry<unsigned, gl::Enum> createShader;
    GlEntry<void, unsigned, int, const char* const*, const int*> shaderSource;
    GlEntry<void, unsigned> compileShader;
    GlEntry<void, unsigned, int, int*, char*> getShaderInfoLog;
    GlEntry<void, unsigned> deleteShader;
    GlEntry<unsigned> createProgram;
    GlEntry<void, unsigned, unsigned> attachShader;
    GlEntry<void, unsigned, unsigned, const char*> bindAttribLocation;
    GlEntry<void, unsigned> linkProgram;
    GlEntry<void, unsigned, gl::Enum, int*> getProgramiv;
    GlEntry<void, unsigned, int, int*, char*> getProgramInfoLog;
    GlEntry<void, unsigned> useProgram;
    GlEntry<void, unsigned> deleteProgram;
    GlEntry<int, unsigned, const char*> getUniformLocation;
    GlEntry<void, int, int> uniform1i;
    GlEntry<void, int, int, const float*> uniform4fv;
    GlEntry<void, unsigned> enableVertexAttribArray;
    GlEntry<void, unsigned> disableVertexAttribArray;
    GlEntry<void, unsigned, int, gl::Enum, std::uint8_t, int, const void*> vertexAttribPointer;
};

/// OpenGL 3.0, ES 2.0 and ARB_framebuffer_object, or with the suffix "EXT" the older extension.
struct GlFramebuffers {
    GlFramebuffers(const GlLoader& loader, const std::string& suffix);

    GlEntry<void, int, unsigned*> genFramebuffers;
    GlEntry<void, int, const unsigned*> deleteFramebuffers;
    GlEntry<void, gl::Enum, unsigned> bindFramebuffer;
    GlEntry<void, gl::Enum, gl::Enum, gl::Enum, unsigned, int> framebufferTexture2D;
};

/// OpenGL 3.0.
struct GlVertexArrays {
    explicit GlVertexArrays(const GlLoader& loader);

    GlEntry<void, int, unsigned*> genVertexArrays;
    GlEntry<void, int, const unsigned*> deleteVertexArrays;
    GlEntry<void, unsigned> bindVertexArray;
};

/// OpenGL 4.4, or 3.2 with ARB_buffer_storage.
struct GlBufferStorage {
    explicit GlBufferStorage(const GlLoader& loader);

    GlEntry<void, gl::Enum, std::ptrdiff_t, const void*, unsigned> bufferStorage;
    GlEntry<void*, gl::Enum, std::ptrdiff_t, std::ptrdiff_t, unsigned> mapBufferRange;
    GlEntry<void*, gl::Enum, unsigned> fenceSync;
    GlEntry<gl::Enum, void*, unsigned, std::uint64_t> clientWaitSync;
    GlEntry<void, void*> deleteSync;
};

template <typename Entry>
void loadGlEntry(const GlLoader& loader, const std::string& name, Entry& entry) {
    entry = reinterpret_cast<Entry>(loader(name.c_str()));
}

}  // namespace lacquer
