uniform sampler2D noise;

in vec2 offset;
in vec4 color;
flat in vec2 shape;

out vec4 fragment;

void main() {
    float lumps = textureLod(noise, offset * 0.13 + shape, 0.0).b - 0.5;
    float inside = max(0.0, 1.0 - dot(offset, offset));
    float density = smoothstep(0.0, 1.0, inside * (0.9 + 2.4 * lumps) + 0.8 * min(lumps, 0.0));
    fragment = vec4(color.rgb * (1.0 + 0.3 * lumps), color.a) * density;
}
