// Depth fade. Follows pass.frag.

// The row of the inverse projection that gives one over a point's depth; then the bias and one over the distance.
uniform vec4 uFade[2];
uniform sampler2D SCENE_DEPTH;
VARYING vec4 vClip;

// 0 where the pixel meets the opaque scene, and 1 well in front of it.
float clearance() {
    vec2 place = vClip.xy / vClip.w;
    float sceneZ = SAMPLE(SCENE_DEPTH, 0.5 + 0.5 * place).r;
    float behind = 1.0 / max(dot(uFade[0], vec4(place, 2.0 * sceneZ - 1.0, 1.0)), 1e-9);
    float x = clamp((behind - vClip.w + uFade[1].x) * uFade[1].y, 0.0, 1.0);
    return x < 0.5 ? 2.0 * x * x : 1.0 - 2.0 * (1.0 - x) * (1.0 - x);
}
