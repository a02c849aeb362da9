#if TEXTURED
uniform sampler2D image;
#endif

in vec3 color;
in vec3 glow;
in vec2 uv;

out vec4 fragment;

void main() {
#if TEXTURED
    fragment = vec4(color * texture(image, uv).rgb + glow, 1.0);
#else
    fragment = vec4(color + glow, 1.0);
#endif
}
