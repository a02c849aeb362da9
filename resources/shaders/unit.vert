// TEXTURED, BUMPED, GLOWS and METALLIC are each 0 without their map, or else the number of the map's
// UV set. In a draft without maps, all shading is done per vertex, which a software driver can afford.
#define MAPPED (FINE == 1 || TEXTURED > 0 || GLOWS > 0)
#define TWO_UV_SETS (TEXTURED == 2 || BUMPED == 2 || GLOWS == 2 || METALLIC == 2)

uniform sampler2D poses;
uniform sampler2D morphs;

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec3 vertexUv;   // z is the index among the morphed vertices, or -1.
in vec3 vertexMesh; // The mesh's index, its metalness and its roughness.
in vec4 vertexColor;
in vec4 vertexGlow; // Emission, and how fully the vertex takes the team's colour.
in vec4 vertexBones;
in vec4 vertexMoreBones;
in vec4 vertexWeights;
in vec4 vertexMoreWeights;
in vec2 vertexSecondUv;

in vec4 unitPlace;    // Position and scale.
in vec4 unitRotation; // A quaternion.
// x is the baked pose's row; y is the row of the pose that is fading out; z is the weight of the
// fading pose; w is how far the unit has darkened.
in vec4 unitPose;
in vec4 unitTeam;     // Alpha is the strength of the highlight.
in vec3 unitMore;     // An extra factor on the height, the index of the live pose, and the tint.

out vec4 surface;
out vec3 glow; // Haze and highlight, which the texture does not darken.
#if MAPPED
out vec2 uv;
out vec3 light;
out vec4 team;
out vec3 emission;
#endif
#if TWO_UV_SETS
out vec2 secondUv;
#endif
#if FINE
out vec3 place;
out vec3 facing;
out vec2 finish; // Metalness and roughness.
#endif

vec4 poseTexel(float row, int place) {
#if LIVE_BONES > 0
    int index = int(unitMore.y) * LIVE_TEXELS + place;
    return texelFetch(poses, ivec2(index & 4095, index >> 12), 0);
#else
    return texelFetch(poses, ivec2(place, int(row)), 0);
#endif
}

// Returns the weighted sum of the matrices of up to four bones.
mat3x4 blendBones(float row, vec4 bones, vec4 weights, int count) {
    mat3x4 sum = mat3x4(0.0);
    for (int slot = 0; slot < count; ++slot) {
        int first = 3 * int(bones[slot]);
        sum += weights[slot] *
            mat3x4(poseTexel(row, first), poseTexel(row, first + 1), poseTexel(row, first + 2));
    }
    return sum;
}

mat3x4 skinAt(float row) {
#if INFLUENCES > 4
    return blendBones(row, vertexBones, vertexWeights, 4) +
        blendBones(row, vertexMoreBones, vertexMoreWeights, INFLUENCES - 4);
#else
    return blendBones(row, vertexBones, vertexWeights, INFLUENCES);
#endif
}

// Returns the morph's offsets of the position and of the normal.
mat2x3 morphAt(float row) {
    int index = 2 * (int(row) * MORPHED_VERTICES + int(vertexUv.z));
    int width = textureSize(morphs, 0).x;
    ivec2 texel = ivec2(index % width, index / width);
    return mat2x3(texelFetch(morphs, texel, 0).xyz, texelFetch(morphs, texel + ivec2(1, 0), 0).xyz);
}

vec3 turned(vec3 vector) {
    return vector + 2.0 * cross(unitRotation.xyz,
                                cross(unitRotation.xyz, vector) + unitRotation.w * vector);
}

void main() {
    mat2x3 vertex = mat2x3(vertexPosition, vertexNormal);
#if MORPHED_VERTICES > 0
    if (vertexUv.z >= 0.0) {
        vertex += morphAt(unitPose.x) * (1.0 - unitPose.z) + morphAt(unitPose.y) * unitPose.z;
    }
#endif
    mat3x4 skin = skinAt(unitPose.x);
    vec4 color = vertexColor;
    vec3 emitted = vertexGlow.rgb;
    vec3 size = vec3(1.0, unitMore.x, 1.0) * unitPlace.w;
#if LIVE_BONES > 0
    int appearance = 3 * LIVE_BONES + 2 * int(vertexMesh.x);
    vec4 emissionAndShown = poseTexel(0.0, appearance + 1);
    color = vec4(color.rgb, 1.0) * poseTexel(0.0, appearance);
    emitted *= emissionAndShown.rgb;
    size *= emissionAndShown.a;
#else
    if (unitPose.z > 0.0) {
        skin += (skinAt(unitPose.y) - skin) * unitPose.z;
    }
#endif
    color.rgb *= vec3(ivec3(unitMore.z) >> ivec3(16, 8, 0) & 255) / 255.0;
    vec3 position = unitPlace.xyz + turned((vec4(vertex[0], 1.0) * skin) * size);
    vec3 normal = normalize(turned(vec4(vertex[1], 0.0) * skin));

    float edge = 1.0 - abs(dot(normal, normalize(eyePosition - position)));
    float highlight = unitTeam.a * unitTeam.a * (0.1 + 0.8 * edge * edge);
    vec4 haze = hazeAt(position);
    // The dead are duller, so that the living stand out.
    float shown = (1.0 - haze.a) * (1.0 - highlight) * (1.0 - unitPose.w);
    glow = mix(haze.rgb * haze.a, selectionColor, highlight);
#if MAPPED
    surface = color;
    uv = vertexUv.xy;
    light = FINE == 1 ? vec3(shown) : lightOn(normal) * shown;
    team = vec4(unitTeam.rgb, vertexGlow.a);
    emission = emitted * shown;
#else
    vec3 paint = dyed(color.rgb, vec4(unitTeam.rgb, vertexGlow.a));
    surface = vec4((paint * lightOn(normal) + emitted) * shown, color.a);
#endif
#if TWO_UV_SETS
    secondUv = vertexSecondUv;
#endif
#if FINE
    place = position;
    facing = normal;
    finish = vertexMesh.yz;
#endif
    gl_Position = EDGES > 0 ? projectNearer(position, 0.0) : viewProjectionMatrix * vec4(position, 1.0);
}
