// The picture is twice the window's size, so one filtered sample averages four of its pixels.
uniform sampler2D picture;

in vec2 uv;

out vec4 fragment;

void main() {
    fragment = vec4(texture(picture, uv).rgb, 1.0);
}
