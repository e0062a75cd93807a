// What every pass's vertex shader starts with. renderer/backends/ShaderSource.cpp adds the arrays and main().
// It must compile as GLSL ES 1.00 within WebGL 1's rules, and as GLSL 1.20 and 1.50.

#if __VERSION__ >= 150
#define ATTRIBUTE in
#define VARYING out
#else
#define ATTRIBUTE attribute
#define VARYING varying
#endif

// Later passes test for equal depth.
invariant gl_Position;

// Rows 0 to 3 are the columns of the transform. From row 8 on, each layer has its matrix and its multiplier.
uniform vec4 uVertex[ROWS];
#define EYE uVertex[4].xyz
#define OLD_SHARE uVertex[4].w
#define AMBIENT uVertex[5].xyz
#define FOG_EYE_DEPTH uVertex[5].w
#define DIRECTED uVertex[6].xyz
#define LIGHT_DIRECTION uVertex[7].xyz

vec4 toClipSpace(vec4 position) {
    vec4 sum = uVertex[0] * position.x;
    sum += uVertex[1] * position.y;
    sum += uVertex[2] * position.z;
    return sum + uVertex[3];
}

vec2 project(vec4 first, vec4 second, vec4 point) {
    return vec2(dot(first, point), dot(second, point));
}

// The engine normalises with a reciprocal root that it guesses from the float's bits, up to 0.18% too small.
// Read as a number, those bits are the exponent plus the mantissa's fraction.
vec3 roughUnit(vec3 vector) {
    float square = max(dot(vector, vector), 1e-18);
    float exponent = floor(log2(square));
    float bits = -0.0675699 - 0.5 * (exponent + square * exp2(-exponent) - 1.0);
    float guess = exp2(floor(bits)) * (1.0 + fract(bits));
    return vector * (guess * (1.5 - 0.5 * square * guess * guess));
}

vec4 reflection(vec3 position, vec3 normal) {
    vec3 toEye = roughUnit(EYE - position);
    return vec4(2.0 * dot(normal, toEye) * normal - toEye, 1.0);
}

// Takes the distance along the view and the depth in the fog.
vec2 fogCoordinates(vec2 place) {
    float share = step(0.0, place.y);
    if (FOG_EYE_DEPTH < 0.0)
        share = place.y < 1.0 ? 0.0 : place.y / (place.y - FOG_EYE_DEPTH);
    return vec2(place.x, (1.0 + 30.0 * share) / 32.0);
}

vec4 diffuse(vec3 normal) {
    return vec4(floor(min(AMBIENT + max(0.0, dot(normal, LIGHT_DIRECTION)) * DIRECTED, 255.0)) / 255.0, 1.0);
}

vec4 truncatedToBytes(vec4 color) {
    return floor(clamp(color, 0.0, 1.0) * 255.0 + 0.001) / 255.0;
}

#ifdef JOINTS
uniform vec4 uJoints[3 * JOINTS];

// The rows of a vertex's matrix.
struct Skin {
    vec4 x;
    vec4 y;
    vec4 z;
};

vec4 weightedRow(ivec4 rows, vec4 weights) {
    return uJoints[rows.x] * weights.x + uJoints[rows.y] * weights.y + uJoints[rows.z] * weights.z +
           uJoints[rows.w] * weights.w;
}

Skin skinOf(vec4 joints, vec4 weights) {
    if (weights.x <= 0.0)
        return Skin(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, 1.0, 0.0, 0.0), vec4(0.0, 0.0, 1.0, 0.0));
    ivec4 rows = 3 * ivec4(joints);
    return Skin(weightedRow(rows, weights), weightedRow(rows + 1, weights), weightedRow(rows + 2, weights));
}

vec4 skinnedPosition(Skin skin, vec4 position) {
    return vec4(dot(skin.x, position), dot(skin.y, position), dot(skin.z, position), 1.0);
}

// By the cofactor matrix, and not normalised, as in the engine.
vec3 skinnedNormal(Skin skin, vec3 normal) {
    return vec3(dot(cross(skin.y.xyz, skin.z.xyz), normal), dot(cross(skin.z.xyz, skin.x.xyz), normal),
                dot(cross(skin.x.xyz, skin.y.xyz), normal));
}
#endif
