uniform sampler2D image;

in vec2 uv;
flat in vec3 color;

out vec4 fragment;

void main() {
#if TEXTURED
    vec4 shape = texture(image, uv);
#else
    vec4 shape = vec4(vec3(1.0), smoothstep(0.5, 0.0, distance(uv, vec2(0.5))));
#endif
    fragment = vec4(shape.rgb * shape.a * color, 0.0);
}
