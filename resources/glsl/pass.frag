// What every pass's fragment shader starts with. renderer/backends/ShaderSource.cpp adds the textures and main().
// It must compile as GLSL ES 1.00 within WebGL 1's rules, and as GLSL 1.20 and 1.50.

#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
precision highp sampler2D;
#else
precision mediump float;
#endif
#endif

#if __VERSION__ >= 150
#define VARYING in
#define SAMPLE texture
#define OUTPUT fragmentColor
out vec4 fragmentColor;
#else
#define VARYING varying
#define SAMPLE texture2D
#define OUTPUT gl_FragColor
#endif

// Each layer has its colour, and then its alpha test's reference as a byte.
uniform vec4 uFragment[ROWS];

float toByte(float value) {
    return floor(value * 255.0 + 0.5);
}

// What an 8-bit framebuffer would have kept between two stages. Blending rounds each of its terms so too.
vec4 stored(vec4 color) {
    return floor(min(color, 1.0) * 255.0 + 0.5) * (1.0 / 255.0);
}

vec4 added(vec4 color, vec4 texel) {
    return vec4(min(color.rgb + texel.rgb, 1.0), color.a * texel.a);
}
