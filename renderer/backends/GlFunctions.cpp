#include "renderer/backends/GlFunctions.h"

namespace lacquer {
namespace {

/// The number in "4.5 (Core Profile) Mesa" or "OpenGL ES 3.2 Mesa", as 45 or 32.
int versionIn(const std::string& text) {
    const std::size_t digit = text.find_first_of("0123456789");
    if (digit == std::string::npos || digit + 2 >= text.size())
        return 0;
    return (text[digit] - '0') * 10 + (text[digit + 2] - '0');
}

std::string glText(const char* text) {
    return text != nullptr ? text : "";
}

}  // namespace

bool GlInfo::has(std::string_view extension) const {
    return extensions.find(' ' + std::string{extension} + ' ') != std::string::npos;
}

GlInfo describeContext(const GlLoader& loader) {
    GlEntry<const char*, gl::Enum> getString = nullptr;
    GlEntry<void, gl::Enum, int*> getIntegerv = nullptr;
    loadGlEntry(loader, "glGetString", getString);
    loadGlEntry(loader, "glGetIntegerv", getIntegerv);
    if (getString == nullptr || getIntegerv == nullptr)
        return {};

    GlInfo info{.versionText = glText(getString(gl::version)), .renderer = glText(getString(gl::renderer))};
    info.es = info.versionText.starts_with("OpenGL ES");
    info.version = versionIn(info.versionText);
    if (!info.es && info.version >= 32) {
        int profile = 0;
        getIntegerv(gl::contextProfileMask, &profile);
        info.coreProfile = (static_cast<unsigned>(profile) & gl::contextCoreProfileBit) != 0;
    }
    if (!info.coreProfile) {
        info.extensions = ' ' + glText(getString(gl::extensions)) + ' ';
        return info;
    }

    GlEntry<const char*, gl::Enum, unsigned> getStringi = nullptr;
    loadGlEntry(loader, "glGetStringi", getStringi);
    int count = 0;
    getIntegerv(gl::numExtensions, &count);
    info.extensions.push_back(' ');
    for (int index = 0; index < count; ++index)
        info.extensions += glText(getStringi(gl::extensions, static_cast<unsigned>(index))) + ' ';
    return info;
}

GlCommon::GlCommon(const GlLoader& loader, bool es) {
    loadGlEntry(loader, "glEnable", enable);
    loadGlEntry(loader, "glDisable", disable);
    loadGlEntry(loader, "glGetIntegerv", getIntegerv);
    loadGlEntry(loader, "glViewport", viewport);
    loadGlEntry(loader, "glScissor", scissor);
    loadGlEntry(loader, "glClearColor", clearColor);
    loadGlEntry(loader, "glClear", clear);
    loadGlEntry(loader, "glColorMask", colorMask);
    loadGlEntry(loader, "glDepthMask", depthMask);
    loadGlEntry(loader, "glDepthFunc", depthFunc);
    loadGlEntry(loader, "glCullFace", cullFace);
    loadGlEntry(loader, "glFrontFace", frontFace);
    loadGlEntry(loader, "glBlendFunc", blendFunc);
    loadGlEntry(loader, "glPolygonOffset", polygonOffset);
    loadGlEntry(loader, "glGenTextures", genTextures);
    loadGlEntry(loader, "glDeleteTextures", deleteTextures);
    loadGlEntry(loader, "glBindTexture", bindTexture);
    loadGlEntry(loader, "glTexParameteri", texParameteri);
    loadGlEntry(loader, "glTexImage2D", texImage2D);
    loadGlEntry(loader, "glCopyTexImage2D", copyTexImage2D);
    loadGlEntry(loader, "glDrawArrays", drawArrays);
    loadGlEntry(loader, "glDrawElements", drawElements);
    loadGlEntry(loader, "glReadPixels", readPixels);
    loadGlEntry(loader, "glFlush", flush);
    loadGlEntry(loader, "glFinish", finish);
    if (es)
        loadGlEntry(loader, "glDepthRangef", depthRangef);
    else
        loadGlEntry(loader, "glDepthRange", depthRange);
}

GlFixedFunction::GlFixedFunction(const GlLoader& loader) {
    loadGlEntry(loader, "glMatrixMode", matrixMode);
    loadGlEntry(loader, "glLoadMatrixf", loadMatrixf);
    loadGlEntry(loader, "glAlphaFunc", alphaFunc);
    loadGlEntry(loader, "glColor4f", color4f);
    loadGlEntry(loader, "glTexEnvi", texEnvi);
    loadGlEntry(loader, "glEnableClientState", enableClientState);
    loadGlEntry(loader, "glDisableClientState", disableClientState);
    loadGlEntry(loader, "glVertexPointer", vertexPointer);
    loadGlEntry(loader, "glColorPointer", colorPointer);
    loadGlEntry(loader, "glTexCoordPointer", texCoordPointer);
}

GlBuffers::GlBuffers(const GlLoader& loader, const std::string& suffix) {
    loadGlEntry(loader, "glGenBuffers" + suffix, genBuffers);
    loadGlEntry(loader, "glDeleteBuffers" + suffix, deleteBuffers);
    loadGlEntry(loader, "glBindBuffer" + suffix, bindBuffer);
    loadGlEntry(loader, "glBufferData" + suffix, bufferData);
}

GlShaders::GlShaders(const GlLoader& loader) {
    loadGlEntry(loader, "glCreateShader", createShader);
    loadGlEntry(loader, "glShaderSource", shaderSource);
    loadGlEntry(loader, "glCompileShader", compileShader);
    loadGlEntry(loader, "glGetShaderInfoLog", getShaderInfoLog);
    loadGlEntry(loader, "glDeleteShader", deleteShader);
    loadGlEntry(loader, "glCreateProgram", createProgram);
    loadGlEntry(loader, "glAttachShader", attachShader);
    loadGlEntry(loader, "glBindAttribLocation", bindAttribLocation);
    loadGlEntry(loader, "glLinkProgram", linkProgram);
    loadGlEntry(loader, "glGetProgramiv", getProgramiv);
    loadGlEntry(loader, "glGetProgramInfoLog", getProgramInfoLog);
    loadGlEntry(loader, "glUseProgram", useProgram);
    loadGlEntry(loader, "glDeleteProgram", deleteProgram);
    loadGlEntry(loader, "glGetUniformLocation", getUniformLocation);
    loadGlEntry(loader, "glUniform1i", uniform1i);
    loadGlEntry(loader, "glUniform4fv", uniform4fv);
    loadGlEntry(loader, "glEnableVertexAttribArray", enableVertexAttribArray);
    loadGlEntry(loader, "glDisableVertexAttribArray", disableVertexAttribArray);
    loadGlEntry(loader, "glVertexAttribPointer", vertexAttribPointer);
}

GlFramebuffers::GlFramebuffers(const GlLoader& loader, const std::string& suffix) {
    loadGlEntry(loader, "glGenFramebuffers" + suffix, genFramebuffers);
    loadGlEntry(loader, "glDeleteFramebuffers" + suffix, deleteFramebuffers);
    loadGlEntry(loader, "glBindFramebuffer" + suffix, bindFramebuffer);
    loadGlEntry(loader, "glFramebufferTexture2D" + suffix, framebufferTexture2D);
}

GlVertexArrays::GlVertexArrays(const GlLoader& loader) {
    loadGlEntry(loader, "glGenVertexArrays", genVertexArrays);
    loadGlEntry(loader, "glDeleteVertexArrays", deleteVertexArrays);
    loadGlEntry(loader, "glBindVertexArray", bindVertexArray);
}

GlBufferStorage::GlBufferStorage(const GlLoader& loader) {
    loadGlEntry(loader, "glBufferStorage", bufferStorage);
    loadGlEntry(loader, "glMapBufferRange", mapBufferRange);
    loadGlEntry(loader, "glFenceSync", fenceSync);
    loadGlEntry(loader, "glClientWaitSync", clientWaitSync);
    loadGlEntry(loader, "glDeleteSync", deleteSync);
}

}  // namespace lacquer
