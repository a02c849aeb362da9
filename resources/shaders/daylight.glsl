// The sun, the sky and the air. scene/lighting.cpp fills the array, and `Daylight` explains the values.

uniform vec4 daylight[9];

#define towardsLight daylight[0].xyz
#define hazeMetres daylight[0].w
#define sunlight daylight[1].rgb
#define cloudShare daylight[1].w
#define skylight daylight[2].rgb
#define battleSeconds daylight[2].w
#define groundLight daylight[3].rgb
#define localLightCount int(daylight[3].w)
#define zenithColor daylight[4].rgb
#define horizonColor daylight[5].rgb
#define sunwardColor daylight[6].rgb
#define towardsSun daylight[7].xyz
#define wind vec2(daylight[4].w, daylight[5].w)
#define nearShadowArea daylight[8] // The centre and the radius, which is 0 without shadows.

// Returns the linear light that falls on a surface from the sky and the ground.
vec3 ambientOn(vec3 normal) {
    return mix(groundLight, skylight, normal.y * 0.5 + 0.5);
}

// Returns the factor on a matt surface's colour, without shadows.
vec3 lightOn(vec3 normal) {
#if defined(UNLIT) && UNLIT
    return vec3(1.0);
#else
    return displayedOf(sunlight * max(dot(normal, towardsLight), 0.0) + ambientOn(normal));
#endif
}

// Returns the colour of the sky at the horizon, and of haze, along a unit vector.
vec3 hazeColorAlong(vec3 direction) {
    float sunward = dot(direction, towardsSun) * 0.5 + 0.5;
    return mix(horizonColor, sunwardColor, sunward * sunward * sunward);
}

// Returns the colour of a clear sky along a unit vector.
vec3 skyColorAlong(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    low *= low * low;
    return mix(zenithColor, hazeColorAlong(direction), mix(low * low, 1.0, exp(-hazeMetres / 220.0)));
}

// Returns the colour of the haze in front of a point, and its density from 0 to 1. Haze thins as the
// eye rises, so that overviews stay clear.
vec4 hazeAt(vec3 position) {
    vec3 offset = position - eyePosition;
    float metres = max(length(offset), 1e-6);
    float density = 1.0 - exp(-metres / (hazeMetres * (1.0 + max(-offset.y, 0.0) / 60.0)));
    // Clear air scatters blue first, and only a great depth of it takes the horizon's colour.
    // Peaks above the horizon stay bluer than the sky behind them.
    float blueness = 0.5 * max(1.0 - density * density * density, clamp(30.0 * offset.y / metres, 0.0, 0.9)) * (1.0 - exp(-hazeMetres / 400.0));
    return vec4(mix(hazeColorAlong(offset / metres), zenithColor, blueness), density);
}
