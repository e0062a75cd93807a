// Covers the view, for blur.frag.

#if __VERSION__ >= 150
in vec4 a0;
out vec2 vPlace;
#else
attribute vec4 a0;
varying vec2 vPlace;
#endif

void main() {
    vPlace = 0.5 + 0.5 * a0.xy;
    gl_Position = vec4(a0.xy, 0.0, 1.0);
}
