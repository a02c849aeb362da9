// A floor ruled every metre, and more strongly every ten and hundred.

in vec2 point;
in vec2 share;

out vec4 fragment;

float ruling(float spacing) {
    vec2 cells = point / spacing;
    vec2 cellsPerPixel = fwidth(cells);
    vec2 pixels = abs(fract(cells - 0.5) - 0.5) / cellsPerPixel;
    vec2 lines = (1.0 - min(pixels / 1.2, 1.0)) * (1.0 - smoothstep(0.05, 0.3, cellsPerPixel));
    return max(lines.x, lines.y);
}

void main() {
    vec3 color = vec3(0.40, 0.44, 0.50) + 0.13 * ruling(1.0) + 0.14 * max(ruling(10.0), ruling(100.0));
    fragment = vec4(mix(color, hazeColorAlong(normalize(vec3(point.x, 0.0, point.y) - eyePosition)), smoothstep(0.05, 1.0, length(share))), 1.0);
}
