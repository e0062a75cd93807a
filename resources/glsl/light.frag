// One dynamic light in a pass of its own. Follows pass.frag and the varyings.

// The light's place as seen from the eye with its radius, then its colour.
uniform vec4 uLighting[2];

vec3 shine() {
    vec3 toLight = uLighting[0].xyz - vFromEye;
    float reach = max(0.0, 1.0 - dot(toLight, toLight) / (uLighting[0].w * uLighting[0].w));
    vec3 light = normalize(toLight);
    vec3 toEye = normalize(-vFromEye);
    vec2 facing = vec2(dot(vNormal, light), dot(vNormal, normalize(light + toEye)));
#ifdef TWO_SIDED
    facing = abs(facing) * step(0.0, facing.x * dot(vNormal, toEye));
#endif
    facing = max(facing, 0.0);
    float highlight = facing.y * facing.y;
    highlight *= highlight;
    return uLighting[1].rgb * (reach * (facing.x + 0.25 * highlight * highlight));
}
