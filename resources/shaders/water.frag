uniform sampler2D noise;
uniform vec4 deepColor;

in vec3 position;
in float depth;
in vec4 haze;

out vec4 fragment;

void main() {
    vec4 ripple = texture(noise, position.xz / vec2(21.0, 13.0) + battleSeconds * vec2(0.021, 0.004)) - 0.5;
#if FINE
    ripple += texture(noise, position.xz * goldenTurn / 9.0 - battleSeconds * vec2(0.013, 0.02)) - 0.5;
#endif
    vec3 normal = normalize(vec3(ripple.g * 0.17, 1.0, ripple.b * 0.25));
    vec3 toEye = normalize(eyePosition - position);
    float opacity = 1.0 - exp(-max(depth, 0.0) * (0.9 + 0.12 / max(toEye.y, 0.05)));
    vec3 body = mix(deepColor.rgb * 1.25 + vec3(0.08, 0.12, 0.04), deepColor.rgb, opacity);
    float foam = (1.0 - smoothstep(0.02, 0.09, depth + 0.1 * ripple.g)) * 0.35;
    body = mix(body, vec3(0.9), foam);
#if FINE
    vec3 color = toneMapped(shaded(Material(linearOf(body), 0.0, 1.0), position, normal, gl_FragCoord.xy));
    // Finer ripples break the sun's reflection into sparks.
    vec4 fine = texture(noise, position.xz / 3.1 + battleSeconds * vec2(0.05, -0.03)) - 0.5;
    vec3 glint = 0.05 * sunlight * sunlightAt(position, normal, gl_FragCoord.xy) *
                 reflectance(Material(vec3(0.0), 0.0, 0.1), normalize(normal + vec3(fine.g, 0.0, fine.b) * 0.45), toEye, towardsLight);
#else
    vec3 color = body * lightOn(normal);
    vec3 glint = vec3(0.0);
#endif
    float mirror = 0.06 + 0.66 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0);
    vec3 mirrored = reflect(-toEye, normal);
    vec3 sky = skyColorAlong(normalize(vec3(mirrored.x, abs(mirrored.y) + 0.08, mirrored.z)));
    vec4 water = mix(vec4(color, 1.0) * max(opacity, foam), vec4(sky, 1.0), mirror);
    water.rgb = mix(water.rgb + 0.75 * glint / (1.0 + glint.r), haze.rgb * water.a, haze.a);
    fragment = water * smoothstep(0.0, 0.025, depth);
}
