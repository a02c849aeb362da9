// Measures how much of the sky nearby surfaces hide from each pixel, from the picture's depths.
uniform sampler2D depths;

in vec2 uv;

out vec4 fragment;

// Returns the point that is drawn at a texel, in the camera's space.
vec3 pointAt(ivec2 texel) {
    ivec2 size = textureSize(depths, 0);
    float depth = texelFetch(depths, clamp(texel, ivec2(0), size - 1), 0).r;
    float metres = projectionMatrix[3][2] / (2.0 * depth - 1.0 + projectionMatrix[2][2]);
    vec2 place = (2.0 * vec2(texel) + 1.0) / vec2(size) - 1.0;
    return vec3(place / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.0) * metres;
}

// Returns the way along the surface, to whichever neighbour is not across an edge.
vec3 tangentAt(ivec2 texel, vec3 point, ivec2 way) {
    vec3 ahead = pointAt(texel + way) - point;
    vec3 behind = point - pointAt(texel - way);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    const int samples = 8;
    ivec2 texel = 2 * ivec2(gl_FragCoord.xy);
    vec3 point = pointAt(texel);
    vec3 normal = normalize(cross(tangentAt(texel, point, ivec2(2, 0)), tangentAt(texel, point, ivec2(0, 2))));
    float metresOfPicture = -2.0 * point.z / projectionMatrix[1][1];
    float reach = clamp(0.6, 0.012 * metresOfPicture, 0.07 * metresOfPicture);
    vec2 aside = turnAt(gl_FragCoord.xy) * reach / metresOfPicture * float(textureSize(depths, 0).y);
    float sum = 0.0;
    for (int each = 0; each < samples; ++each) {
        vec3 offset = pointAt(texel + ivec2(aside * (float(each) + 1.0) / float(samples))) - point;
        float metres = max(length(offset), 1e-6);
        sum += max(dot(offset, normal) / metres - 0.2, 0.0) * (1.0 - smoothstep(reach, 2.5 * reach, metres));
        aside *= goldenTurn;
    }
    bool isSky = texelFetch(depths, texel, 0).r == 1.0;
    fragment = vec4(isSky ? 0.0 : min(1.5 * sum / float(samples), 0.55) * exp(2.0 * point.z / hazeMetres));
}
