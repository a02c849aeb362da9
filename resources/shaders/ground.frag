// model/presentation/ground_picture.cpp paints the same colours for exports.
// LAYERS is the number of ground layers, and TEXTURES has a bit for each that has a picture. TEXTURED
// is 1 if the terrain has one, WATER if it has water, and AIDS if the picture is for editing.

uniform sampler2D noise; // See model/environment/ground_noise.h.
uniform sampler2D image;
uniform float size;

#if LAYERS > 0
uniform sampler2D masks0; // The masks of four layers, from -1 at 0 to 1 at 1.
uniform sampler2D masks1;
uniform sampler2D layer0, layer1, layer2, layer3, layer4, layer5, layer6, layer7;
// Each layer has its colour and roughness; its limits of tilt and height; its fill, patch sign
// and repeats of its picture in a metre; and the strength of each kind of grain.
uniform vec4 layers[4 * LAYERS];
#endif

in vec3 position;
in vec4 colorAndNoGo;
in vec4 source;
in vec4 haze;
#if FINE
in vec3 facing;
#define flatness normalize(facing).y
#else
in vec4 lightAndFlatness;
#define flatness lightAndFlatness.w
#endif

out vec4 fragment;

#if LAYERS > 0
float shareWithin(vec2 limits, float margin, float value) {
    return clamp(0.5 + min(value - limits.x, limits.y - value) / (2.0 * margin), 0.0, 1.0);
}

// Lays a layer over the colour and roughness so far. Its coverage is that of `LayerCoverage`.
vec4 layered(vec4 under, int index, float mask, sampler2D picture, vec4 grain, float patchNoise) {
    vec4 limits = layers[4 * index + 1];
    vec4 rule = layers[4 * index + 2];
    float inPatch = rule.x <= 0.0 || rule.x >= 1.0 ? rule.x : clamp(0.5 + 8.0 * (0.6 * (rule.x - 0.5) - rule.y * patchNoise), 0.0, 1.0);
    float tilt = sqrt(max(2.0 - 2.0 * flatness, 0.0));
    float share = inPatch * shareWithin(limits.xy, 0.02, tilt) * shareWithin(limits.zw, 0.5, position.y);
    share = clamp(share + (2.0 * mask - 1.0) * (1.0 - source.z), 0.0, 1.0);
    share = smoothstep(0.38, 0.62, share + (grain.g + 0.3 * grain.r + layers[4 * index + 3].a * grain.a) * 2.2 * share * (1.0 - share));
    vec4 own = layers[4 * index];
    if (((TEXTURES >> index) & 1) == 1) {
        own.rgb *= texture(picture, position.xz * rule.z).rgb;
    } else {
        own.rgb *= 1.0 + dot(grain, layers[4 * index + 3]);
    }
    return mix(under, own, share);
}
#endif

#if AIDS
vec3 withEditingAids(vec3 color) {
    float hatch = step(0.5, fract((position.x + position.z) / size * 70.0));
    color = mix(color, vec3(0.36, 0.13, 0.2), step(0.5, colorAndNoGo.a) * (0.55 + 0.25 * hatch));
    // A line marks the terrain's edge.
    float outside = max(abs(position.x), abs(position.z)) - size / 2.0;
    float edge = 1.0 - min(abs(outside) / max(fwidth(outside), 1e-6) / (1.0 + FINE), 1.0);
    // The top view, recognised by its narrow field of view, gets contour lines to show relief.
    float level = position.y / (size / 200.0) - 0.5;
    float contour = 1.0 - min(abs(fract(level + 0.5) - 0.5) / max(fwidth(level), 1e-6), 1.0);
    return color * (1.0 - 0.28 * max(edge, contour * step(20.0, projectionMatrix[1][1]) * step(outside, 0.0)));
}
#endif

void main() {
#if CASTING
    fragment = vec4(1.0);
#else
    vec2 place = position.xz + position.y * 0.6;
    vec4 grain = texture(noise, place / 13.0) - 0.5;
#if FINE
    // A second scale hides the repeats of the first, and a third shows from close by.
    grain = 0.75 * grain + 0.5 * (texture(noise, place * goldenTurn / 47.0) - 0.5);
    grain.r += 0.7 * (texture(noise, place / 2.3).r - 0.5);
#endif
    grain.a *= 1.0 - source.z; // Facets would show their repeats on far hills.
    vec4 surface = vec4(colorAndNoGo.rgb * (1.0 + dot(grain, vec4(0.2, 0.16, 0.22, 0.0))), 1.0);
#if TEXTURED
    vec2 margin = 0.5 / vec2(textureSize(image, 0));
    vec3 painted = texture(image, clamp(source.xy, margin, 1.0 - margin)).rgb * (1.0 + 0.15 * FINE * grain.r);
    surface.rgb = mix(painted, surface.rgb, smoothstep(0.0, 0.15, source.z));
#endif

#if LAYERS > 0
    float patchNoise = texture(noise, position.xz / 230.0).b - 0.5;
    float side = float(textureSize(masks0, 0).x);
    vec2 uv = (source.xy * (side - 1.0) + 0.5) / side;
    vec4 mask = textureLod(masks0, uv, 0.0);
    surface = layered(surface, 0, mask.r, layer0, grain, patchNoise);
#endif
#if LAYERS > 1
    surface = layered(surface, 1, mask.g, layer1, grain, patchNoise);
#endif
#if LAYERS > 2
    surface = layered(surface, 2, mask.b, layer2, grain, patchNoise);
#endif
#if LAYERS > 3
    surface = layered(surface, 3, mask.a, layer3, grain, patchNoise);
#endif
#if LAYERS > 4
    mask = textureLod(masks1, uv, 0.0);
    surface = layered(surface, 4, mask.r, layer4, grain, patchNoise);
#endif
#if LAYERS > 5
    surface = layered(surface, 5, mask.g, layer5, grain, patchNoise);
#endif
#if LAYERS > 6
    surface = layered(surface, 6, mask.b, layer6, grain, patchNoise);
#endif
#if LAYERS > 7
    surface = layered(surface, 7, mask.a, layer7, grain, patchNoise);
#endif

#if WATER
    // The shore and the bed are wet gravel.
    vec3 gravel = vec3(0.50, 0.44, 0.33) * (1.0 + 0.5 * grain.r + 0.3 * grain.a) * (1.0 - 0.3 * smoothstep(-0.08, 0.0, source.w));
    surface.rgb = mix(surface.rgb, gravel, smoothstep(-0.3, -0.12, source.w + 0.3 * grain.g));
#endif
#if AIDS
    surface.rgb = withEditingAids(surface.rgb);
#endif
#if FINE
    vec3 normal = normalize(normalize(facing) + vec3(grain.g, 0.0, grain.b) * 0.16);
    vec3 color = toneMapped(shaded(Material(linearOf(surface.rgb), 0.0, surface.a), position, normal, gl_FragCoord.xy));
#else
    vec3 color = surface.rgb * lightAndFlatness.rgb;
#endif
    fragment = vec4(mix(color, haze.rgb, haze.a), 1.0);
#endif
}
