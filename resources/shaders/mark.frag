uniform sampler2D noise;

in vec2 offset;
in vec3 position;
flat in vec3 normal;
flat in vec3 color;
flat in vec2 shape;

out vec4 fragment;

void main() {
    vec4 grain = texture(noise, offset * 0.12 + shape.x) - 0.5;
    float radius = length(offset) * (1.0 + 0.5 * grain.g);
    // A crater's wall faces inwards, and its rim falls away outwards.
    float lean = shape.y * (0.5 * smoothstep(0.55, 0.7, radius) * (1.0 - smoothstep(0.7, 1.1, radius)) -
                            1.5 * radius * (1.0 - smoothstep(0.5, 0.65, radius)));
    vec3 facing = normalize(normal + vec3(offset.x, 0.0, offset.y) / max(length(offset), 1e-3) * lean);
    vec3 earth = mix(color, vec3(0.42, 0.33, 0.23), shape.y * smoothstep(0.2, 0.7, radius)) * (1.0 + 0.6 * grain.r);
#if FINE
    vec3 shown = toneMapped(shaded(Material(linearOf(earth), 0.0, 1.0), position, facing, gl_FragCoord.xy));
#else
    vec3 shown = earth * lightOn(facing);
#endif
    vec4 haze = hazeAt(position);
    float alpha = (1.0 - smoothstep(0.3 + 0.45 * shape.y, 1.05, radius + 0.5 * grain.r)) * (1.0 - smoothstep(1.15, 1.35, length(offset)));
    fragment = vec4(mix(shown, haze.rgb, haze.a), 1.0) * alpha * (0.8 + 0.2 * shape.y);
}
