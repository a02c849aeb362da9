in vec3 direction;

out vec4 fragment;

void main() {
    float elevation = normalize(direction).y;
    vec3 far = elevation > 0.0 ? vec3(0.33, 0.55, 0.84) : vec3(0.40, 0.48, 0.58);
    float nearness = 1.0 - abs(elevation);
    fragment = vec4(mix(far, hazeColor, nearness * nearness * nearness * nearness), 1.0);
}
