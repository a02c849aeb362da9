in vec2 offset;
flat in vec4 color;

out vec4 fragment;

void main() {
    float density = max(0.0, 1.0 - dot(offset, offset));
    // The particle is lighter on top, as if lit by the sun.
    fragment = vec4(color.rgb * (1.0 + 0.16 * offset.y), color.a) * density * density;
}
