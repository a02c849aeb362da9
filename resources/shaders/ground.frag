uniform sampler2D grain;

in vec4 colorAndHaze;
in vec2 grainUv;

out vec4 fragment;

void main() {
    vec3 color = colorAndHaze.rgb * (0.91 + 0.18 * texture(grain, grainUv).r);
    fragment = vec4(mix(color, hazeColor, colorAndHaze.a), 1.0);
}
