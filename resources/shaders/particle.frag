uniform sampler2D noise;

in vec2 offset;
in vec4 color;
flat in vec2 shape;

out vec4 fragment;

void main() {
    float lumps = textureLod(noise, offset * 0.13 + shape, 0.0).b - 0.5;
    float inside = max(0.0, 1.0 - dot(offset, offset));
    // Billows give the puff a firm, lobed edge, and each is lit from above.
    vec2 place = offset * 0.055 + shape.yx;
    float billows = textureLod(noise, place, 0.0).g - 0.5;
    float relief = billows + 0.5 - textureLod(noise, place + vec2(0.0, 0.007), 0.0).g;
    float density = smoothstep(0.15, 0.5, inside * (0.8 + 2.0 * lumps + 1.5 * billows) + 0.6 * min(lumps + billows, 0.0));
    fragment = vec4(color.rgb * (1.0 + 0.2 * lumps + 0.9 * relief), color.a) * density * (0.6 + 0.3 * inside);
}
