uniform sampler2D image; // The terrain's texture, or else detail noise.

in vec4 colorAndHaze;
in vec3 uvAndNoGo;
in float level;
#if SHADOWS
in vec3 sunPlace;
in vec3 shaded;
#endif

out vec4 fragment;

void main() {
#if TEXTURED
    vec2 margin = 0.5 / vec2(textureSize(image, 0));
    vec3 color = colorAndHaze.rgb * texture(image, clamp(uvAndNoGo.xy, margin, 1.0 - margin)).rgb;
#else
    vec3 color = colorAndHaze.rgb * (0.91 + 0.18 * texture(image, uvAndNoGo.xy).r);
#endif
#if SHADOWS
    color *= mix(shaded, vec3(1.0), sunlightAt(sunPlace));
#endif
    float hatch = step(0.5, fract((uvAndNoGo.x + uvAndNoGo.y) * (TEXTURED == 1 ? 60.0 : 5.0)));
    color = mix(color, vec3(0.36, 0.13, 0.2), step(0.5, uvAndNoGo.z) * (0.55 + 0.25 * hatch));
    // The top view, recognised by its narrow field of view, gets contour lines to show relief.
    if (CONTOURS == 1 && projectionMatrix[1][1] > 20.0) {
        float pixels = abs(fract(level + 0.5) - 0.5) / max(fwidth(level), 1e-6);
        color *= 0.72 + 0.28 * min(pixels, 1.0);
    }
    fragment = vec4(mix(color, hazeColor, colorAndHaze.a), 1.0);
}
