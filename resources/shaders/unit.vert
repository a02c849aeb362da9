uniform sampler2D poses;

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColor; // Alpha is 1 where the team's tint applies.
in vec4 vertexBones;
in vec4 vertexWeights;

in vec4 unitPlace;    // Position and scale.
in vec4 unitRotation; // A quaternion.
in vec4 unitPose;     // The row, the row that is fading out, that one's share, and how fallen it is.
in vec4 unitTint;     // Alpha is the strength of the highlight.

out vec3 color;
out vec3 glow; // Haze and highlight, which the texture does not darken.
out vec2 uv;

mat3x4 skinAt(float row) {
    mat3x4 sum = mat3x4(0.0);
    for (int slot = 0; slot < INFLUENCES; ++slot) {
        ivec2 texel = ivec2(3 * int(vertexBones[slot]), int(row));
        sum += vertexWeights[slot] * mat3x4(texelFetch(poses, texel, 0),
                                            texelFetch(poses, texel + ivec2(1, 0), 0),
                                            texelFetch(poses, texel + ivec2(2, 0), 0));
    }
    return sum;
}

vec3 turned(vec3 vector) {
    return vector + 2.0 * cross(unitRotation.xyz,
                                cross(unitRotation.xyz, vector) + unitRotation.w * vector);
}

void main() {
    mat3x4 skin = skinAt(unitPose.x);
    if (unitPose.z > 0.0) {
        skin += (skinAt(unitPose.y) - skin) * unitPose.z;
    }
    vec3 position = unitPlace.xyz + turned(vec4(vertexPosition, 1.0) * skin) * unitPlace.w;
    vec3 normal = normalize(turned(vec4(vertexNormal, 0.0) * skin));

    float edge = 1.0 - abs(dot(normal, normalize(eyePosition - position)));
    float highlight = unitTint.a * unitTint.a * (0.1 + 0.8 * edge * edge);
    float haze = hazeAt(position);
    vec3 surface = vertexColor.rgb * mix(vec3(1.0), unitTint.rgb, vertexColor.a);
    surface *= 1.0 - 0.55 * unitPose.w; // The dead are duller, so that the living stand out.
    color = lit(surface, normal) * (1.0 - haze) * (1.0 - highlight);
    glow = mix(hazeColor * haze, selectionColor, highlight);
    uv = vertexUv;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
