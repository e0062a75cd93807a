// Follows pass.frag. With BLURS, one direction of a Gaussian blur; with SPREADS, the mean of four diagonal samples;
// otherwise a copy of what lies above a threshold.

#define STRIDE uFragment[0].xy
#define THRESHOLD uFragment[0].z
#define GAIN uFragment[0].w

uniform sampler2D uTexture0;
VARYING vec2 vPlace;

void main() {
#ifdef BLURS
    vec3 sum = vec3(0.0);
    float weights = 0.0;
    for (int tap = -8; tap <= 8; ++tap) {
        float weight = exp(-float(tap * tap) / 22.0);
        sum += weight * SAMPLE(uTexture0, vPlace + float(tap) * STRIDE).rgb;
        weights += weight;
    }
    vec3 color = sum / weights;
#elif defined(SPREADS)
    vec2 across = vec2(STRIDE.x, -STRIDE.y);
    vec3 color = 0.25 * (SAMPLE(uTexture0, vPlace + STRIDE).rgb + SAMPLE(uTexture0, vPlace - STRIDE).rgb +
                         SAMPLE(uTexture0, vPlace + across).rgb + SAMPLE(uTexture0, vPlace - across).rgb);
#else
    vec3 color = SAMPLE(uTexture0, vPlace).rgb;
    float brightest = max(color.r, max(color.g, color.b));
    color *= max(0.0, brightest - THRESHOLD) / max(brightest * (1.0 - THRESHOLD), 0.001);
#endif
    OUTPUT = vec4(GAIN * color, 0.0);
}
