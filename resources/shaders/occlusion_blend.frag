uniform sampler2D occlusion;

in vec2 uv;

out vec4 fragment;

void main() {
    // Each filtered sample averages four texels, which hides the grain of the measurement.
    vec2 aside = 0.75 / vec2(textureSize(occlusion, 0));
    float share = (textureLod(occlusion, uv + aside, 0.0).r + textureLod(occlusion, uv - aside, 0.0).r) / 2.0;
    fragment = vec4(0.0, 0.0, 0.0, share);
}
