// The picture is twice the output's size, so one filtered sample averages four of its pixels.
uniform sampler2D picture;
uniform sampler2D depths;
// x is the distance that is in focus, and y the width of the blur at infinity in picture heights.
uniform vec4 lens;

in vec2 uv;

out vec4 fragment;

// Returns the radius of a thin lens's circle of confusion, in picture heights. It is negative in
// front of the focus, where it is limited to the radius at infinity.
float blurAt(vec2 place) {
    ivec2 size = textureSize(depths, 0);
    float depth = texelFetch(depths, clamp(ivec2(place * vec2(size)), ivec2(0), size - 1), 0).r;
    float metres = projectionMatrix[3][2] / (2.0 * depth - 1.0 + projectionMatrix[2][2]);
    return max(1.0 - lens.x / metres, -1.0) * lens.y / 2.0;
}

// Gathers the samples whose circles of confusion reach this pixel. One that falls short counts as
// the mean so far, so that the blur is as strong near a sharp thing as elsewhere.
vec3 withDepthOfField(vec3 own) {
    const int samples = 64;
    vec2 size = vec2(textureSize(picture, 0));
    float ownBlur = blurAt(uv);
    vec3 sum = linearOf(own);
    vec2 aside = turnAt(gl_FragCoord.xy) * vec2(1.0, -1.0);
    for (int each = 1; each <= samples && lens.y > 0.0; ++each) {
        float radius = sqrt(float(each) / float(samples)) * lens.y / 2.0;
        vec2 place = clamp(uv + aside * radius * size.y / size, 1.0 / size, 1.0 - 1.0 / size);
        float blur = blurAt(place);
        // What lies behind this pixel's surface does not spread over it.
        float reach = blur > ownBlur ? min(abs(blur), 1.5 * abs(ownBlur)) : abs(blur);
        float share = smoothstep(0.8 * radius, radius, reach);
        sum += mix(sum / float(each), linearOf(textureLod(picture, place, 0.0).rgb), share);
        aside *= goldenTurn;
    }
    return displayedOf(sum / float(samples + 1));
}

void main() {
    vec3 color = textureLod(picture, uv, 0.0).rgb;
    fragment = vec4(lens.y > 0.0 ? withDepthOfField(color) : color, 1.0);
}
