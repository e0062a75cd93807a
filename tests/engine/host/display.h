// A pretend full-screen monitor with a hardware gamma ramp.
//
// The renderer only uses overbright bits on such a display. The functions below take the place of
// SDL's in this process: the window stays hidden, the real screen's mode and ramp are never
// touched, and the ramp the renderer asks for is applied to captured pictures instead.
#pragma once

#include <SDL2/SDL.h>
#include <SDL2/SDL_opengl.h>
#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <vector>

#define GL_CALL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))

namespace display {

inline std::array<uint8_t, 256> ramp;

inline void clear(int grey) {
    GL_CALL(glDisable)(GL_SCISSOR_TEST);
    GL_CALL(glClearColor)(grey / 255.0f, grey / 255.0f, grey / 255.0f, 1);
    GL_CALL(glClear)(GL_COLOR_BUFFER_BIT);
    GL_CALL(glEnable)(GL_SCISSOR_TEST);
}

// A restarted renderer assumes that the alpha test is off, but does not switch it off.
inline void resetAlphaTest() {
    GL_CALL(glDisable)(GL_ALPHA_TEST);
    GL_CALL(glGetError)();  // a core profile has no such switch
}

inline void finish() {
    GL_CALL(glFinish)();
}

inline const char* driverName() {
    return reinterpret_cast<const char*>(GL_CALL(glGetString)(GL_RENDERER));
}

inline int alphaBits() {
    GLint bits = 0;
    GL_CALL(glGetIntegerv)(GL_ALPHA_BITS, &bits);
    return bits;
}

// What the monitor shows: RGB rows, bottom first.
inline std::vector<uint8_t> capture(int width, int height) {
    std::vector<uint8_t> rows(size_t(width) * height * 3);
    GL_CALL(glPixelStorei)(GL_PACK_ALIGNMENT, 1);
    GL_CALL(glReadPixels)(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rows.data());
    for (uint8_t& level : rows)
        level = ramp[level];
    return rows;
}

}  // namespace display
