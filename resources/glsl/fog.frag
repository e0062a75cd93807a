// Fog that is mixed into a stage before it blends. Follows pass.frag.

// The colour; then the distance at which linear fog is opaque, one over its length, and the density of the others.
uniform vec4 uFog[2];
VARYING float vDepth;

vec3 fogged(vec3 color) {
    float thickness = uFog[1].z * vDepth;
#if FOG_CURVE == 1
    float clear = (uFog[1].x - vDepth) * uFog[1].y;
#elif FOG_CURVE == 2
    float clear = exp(-thickness);
#else
    float clear = exp(-thickness * thickness);
#endif
    return mix(uFog[0].rgb, color, clamp(clear, 0.0, 1.0));
}
