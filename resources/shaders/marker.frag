uniform sampler2D atlas;

in vec2 uv;
flat in vec3 color;

out vec4 fragment;

void main() {
    vec4 shape = textureLod(atlas, uv, 0.0);
    fragment = vec4(shape.rgb * color, 1.0) * shape.a;
}
