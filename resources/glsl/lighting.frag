// Lighting for each pixel, as docs/reference/lighting.md describes it. Follows pass.frag and the varyings.
// LIGHTMAP, NORMAL_MAP, SPECULAR_MAP and HEIGHT_MAP name the textures that the pass has.

// From row 3 on, each dynamic light has its place as seen from the eye with its radius, and then its colour.
uniform vec4 uLighting[3 + 2 * LIGHTS];
#define ROUGHNESS uLighting[0].x
#define AMBIENT_FACTOR uLighting[0].y
#define DIFFUSE_FACTOR uLighting[0].z
#define SPECULAR_FACTOR uLighting[0].w
#define REFLECTANCE uLighting[1].rgb
#define NORMAL_SCALE uLighting[2].xy
#define PARALLAX_DEPTH uLighting[2].z

struct Surface {
    vec3 toEye;
    // The vertices' normal, turned to the side that is seen, and whether that is the back.
    vec3 normal;
    bool seenFromBehind;
    // How fast s and t grow along the surface.
    vec3 alongS;
    vec3 alongT;
    vec2 coordinates;
};

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-20));
}

#ifdef HEIGHT_MAP
// Walks along the line of sight until it is below the relief. It has no branch, which would spoil mipmapping.
vec2 parallaxShift(Surface surface) {
    vec2 slope = vec2(dot(unit(surface.alongS), surface.toEye), dot(surface.alongT, surface.toEye));
    slope.y /= max(length(surface.alongS), 1e-10);
    vec2 whole = -slope * PARALLAX_DEPTH / max(dot(surface.normal, surface.toEye), 0.2);
    float reached = 0.0;
    float searching = 1.0;
    float gap = 1.0 - SAMPLE(HEIGHT_MAP, surface.coordinates).HEIGHT_CHANNEL;
    for (int stride = 1; stride <= 8; ++stride) {
        float depth = float(stride) / 8.0;
        float next = 1.0 - SAMPLE(HEIGHT_MAP, surface.coordinates + whole * depth).HEIGHT_CHANNEL - depth;
        reached += searching * (next > 0.0 ? 1.0 : gap / max(gap - next, 1e-4)) / 8.0;
        searching *= next > 0.0 ? 1.0 : 0.0;
        gap = next;
    }
    return whole * reached;
}
#endif

// The tangents come from the picture's own derivatives, so they follow every deform, joint and coordinate modifier.
Surface surfaceAt(vec2 coordinates) {
    vec3 right = dFdx(vFromEye);
    vec3 up = dFdy(vFromEye);
    vec3 face = cross(right, up);
    Surface surface;
    surface.toEye = unit(-vFromEye);
    surface.seenFromBehind = dot(face, vFromEye) * dot(face, vNormal) > 0.0;
    surface.normal = unit(surface.seenFromBehind ? -vNormal : vNormal);
    float area = dot(face, surface.normal);
    float inverseArea = area / max(area * area, 1e-30);
    vec3 acrossUp = cross(up, surface.normal) * inverseArea;
    vec3 acrossRight = cross(surface.normal, right) * inverseArea;
    surface.alongS = acrossUp * dFdx(coordinates.s) + acrossRight * dFdy(coordinates.s);
    surface.alongT = acrossUp * dFdx(coordinates.t) + acrossRight * dFdy(coordinates.t);
    surface.coordinates = coordinates;
#ifdef HEIGHT_MAP
    surface.coordinates += parallaxShift(surface);
#endif
    return surface;
}

// Oren and Nayar's qualitative model, times the cosine of the light's angle.
float orenNayar(float lightCosine, float eyeCosine, float between, float roughness) {
    float square = roughness * roughness;
    float a = 1.0 - 0.5 * square / (square + 0.33);
    float b = 0.45 * square / (square + 0.09);
    return lightCosine * (a + b * max(0.0, between - lightCosine * eyeCosine) / max(lightCosine, eyeCosine));
}

// With Beckmann's distribution and Schlick's Fresnel term, times the same cosine, and times pi as the diffuse term is.
vec3 cookTorrance(vec3 normal, vec3 toLight, vec3 toEye, float lightCosine, float eyeCosine, vec4 gloss) {
    vec3 halfway = unit(toLight + toEye);
    float tilt = max(dot(normal, halfway), 0.001);
    float incidence = max(dot(toEye, halfway), 0.001);
    float slope = max(gloss.a, 0.03);
    float spread = slope * slope * tilt * tilt;
    float distribution = exp((tilt * tilt - 1.0) / spread) / (spread * tilt * tilt);
    float unmasked = min(1.0, 2.0 * tilt * min(eyeCosine, lightCosine) / incidence);
    vec3 fresnel = gloss.rgb + (1.0 - gloss.rgb) * pow(max(1.0 - incidence, 1e-6), 5.0);
    return fresnel * (distribution * unmasked / (4.0 * eyeCosine));
}

// What reaches the eye from a white light. `gloss` is the reflectance and the roughness.
vec3 reflected(vec3 albedo, vec4 gloss, vec3 normal, vec3 toLight, vec3 toEye, float shine) {
    float lightCosine = max(dot(normal, toLight), 0.0);
    float eyeCosine = max(dot(normal, toEye), 0.001);
    return DIFFUSE_FACTOR * albedo * orenNayar(lightCosine, eyeCosine, dot(toLight, toEye), gloss.a) +
           SPECULAR_FACTOR * shine * cookTorrance(normal, toLight, toEye, lightCosine, eyeCosine, gloss);
}

vec3 lit(vec3 albedo, Surface surface) {
    vec3 normal = surface.normal;
#ifdef NORMAL_MAP
    vec3 lean = (255.0 * SAMPLE(NORMAL_MAP, surface.coordinates).rgb - 128.0) / 127.0;
    lean.xy *= NORMAL_SCALE;
    normal = unit(lean.x * unit(surface.alongS) + lean.y * unit(surface.alongT) + lean.z * normal);
#endif
    vec4 gloss = vec4(REFLECTANCE, ROUGHNESS);
#ifdef SPECULAR_MAP
    vec4 texel = SAMPLE(SPECULAR_MAP, surface.coordinates);
    gloss = vec4(gloss.rgb * texel.rgb, pow(max(gloss.a, 1e-4), texel.a));
#endif

    vec3 toLight = unit(vLightDirection.xyz);
#ifdef FROM_GRID
    vec3 ambient = vAmbient;
    vec3 directed = vAmount;
    float shine = 1.0;
#else
    // The amount is split as the grid splits its own light, so that a flat, matte surface keeps exactly that amount.
    if (surface.seenFromBehind)
        toLight = reflect(toLight, surface.normal);
#ifdef LIGHTMAP
    vec3 amount = SAMPLE(LIGHTMAP, vAmount.st).rgb;
#else
    vec3 amount = vAmount;
#endif
    // Grazing light would have to be very strong to give that amount, so a highlight gets only what arrives.
    float shine = max(dot(surface.normal, toLight), 0.0);
    vec3 directed = amount / (vLightDirection.w + shine);
    vec3 ambient = directed * vLightDirection.w;
#endif

    vec3 sum = AMBIENT_FACTOR * ambient * albedo;
    sum += directed * reflected(albedo, gloss, normal, toLight, surface.toEye, shine);
#if LIGHTS > 0
    for (int light = 0; light < LIGHTS; ++light) {
        vec4 place = uLighting[3 + 2 * light];
        vec3 offset = place.xyz - vFromEye;
        float left = max(0.0, 1.0 - dot(offset, offset) / (place.w * place.w));
        vec3 arriving = left * left * uLighting[4 + 2 * light].rgb;
        sum += arriving * reflected(albedo, gloss, normal, unit(offset), surface.toEye, 1.0);
    }
#endif
    return min(sum, 1.0);
}
