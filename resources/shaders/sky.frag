uniform sampler2D noise;

in vec3 direction;

out vec4 fragment;

void main() {
    vec3 way = normalize(direction);
    vec3 color = skyColorAlong(way);
    float clearness = 1.0 - exp(-hazeMetres / 260.0);
    float sunward = max(dot(way, towardsSun), 0.0);
    vec3 sunColor = sunlight / (0.25 + sunlight.r);
    float angle = sqrt(2.0 - 2.0 * min(sunward, 1.0));
    float halo = 0.012 / (0.012 + angle * angle);
    color += (1.0 - 0.6 * color) * sunColor * (0.45 * halo + 0.8 * pow(halo, 8.0) * clearness);
    float disc = (1.0 - smoothstep(0.012, 0.017, angle)) * step(0.0, way.y) * clearness * min(sunlight.r, 1.0);
    color = mix(color, 0.72 + 0.5 * sunColor, disc);

    // The clouds lie on a shallow dome, and drift with the wind.
    vec2 place = way.xz / (max(way.y, 0.0) + 0.2) * 0.21 - wind * battleSeconds * 0.0003;
    float depth = textureLod(noise, place, 0.0).b + (cloudShare - 0.5) * 0.55 - 0.5;
    float lit = 0.55;
#if FINE
    // A cloud is bright where it thins towards the sun, or towards the top of the sky.
    lit += 2.6 * (depth - (cloudShare - 0.5) * 0.55 + 0.5 - textureLod(noise, place + (0.7 * towardsSun.xz - way.xz) * 0.016, 0.0).b);
    depth += (textureLod(noise, place * 4.3, 0.0).b - 0.5) * 0.2;
#endif
    vec3 shade = mix(zenithColor, hazeColorAlong(way), 0.72) * 0.93;
    vec3 bright = displayedOf(1.25 * skylight + sunlight * (0.42 + 0.25 * halo));
    vec3 cloud = mix(shade, min(bright, 1.0), clamp(lit + 0.3 - 2.2 * depth, 0.0, 1.0));
    float cover = smoothstep(0.0, 0.07, depth) * smoothstep(0.01, 0.16, way.y) * clearness * step(1e-3, cloudShare);
    fragment = vec4(mix(color, cloud, 0.92 * cover), 1.0);
}
