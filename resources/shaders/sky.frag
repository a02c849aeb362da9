uniform sampler2D noise;

in vec3 direction;

out vec4 fragment;

void main() {
    vec3 way = normalize(direction);
    vec3 color = skyColorAlong(way);
    float clearness = 1.0 - exp(-hazeMetres / 260.0);
    float sunward = max(dot(way, towardsSun), 0.0);
    vec3 sunColor = sunlight / (0.25 + sunlight.r);
    float halo = sunward * sunward;
    halo *= halo * halo * halo;
    halo *= halo * halo;
    color += sunColor * (0.22 * halo + 0.5 * smoothstep(0.998, 1.0, sunward));
    color = mix(color, 0.45 + sunColor, smoothstep(0.99972, 0.99984, sunward) * step(0.0, way.y) * clearness * min(sunlight.r, 1.0));

    // The clouds lie on a shallow dome, and drift with the wind.
    vec2 place = way.xz / (max(way.y, 0.0) + 0.16) * 0.13 - wind * battleSeconds * 0.0003;
    float depth = textureLod(noise, place, 0.0).b + (cloudShare - 0.5) * 0.55 - 0.5;
    float lit = 0.55;
#if FINE
    lit += 7.0 * (depth - (cloudShare - 0.5) * 0.55 + 0.5 - textureLod(noise, place + towardsSun.xz * 0.012, 0.0).b);
    depth += (textureLod(noise, place * 5.3, 0.0).b - 0.5) * 0.12;
#endif
    vec3 shade = mix(zenithColor, hazeColorAlong(way), 0.72) * 0.93;
    vec3 bright = displayedOf(1.25 * skylight + sunlight * (0.42 + 0.25 * halo));
    vec3 cloud = mix(shade, min(bright, 1.0), clamp(lit + 0.3 - 2.2 * depth, 0.0, 1.0));
    float cover = smoothstep(0.0, 0.09, depth) * smoothstep(0.01, 0.16, way.y) * clearness * step(1e-3, cloudShare);
    fragment = vec4(mix(color, cloud, 0.92 * cover), 1.0);
}
