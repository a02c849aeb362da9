// Lighting per pixel, in linear colour.
#if FINE

uniform sampler2DShadow nearShadowMap;
uniform sampler2DShadow farShadowMap;
uniform mat4 nearShadowMatrix;
uniform mat4 farShadowMatrix;
uniform float nearShadowTexel; // A texel's size in metres; 0 without the map.
uniform float farShadowTexel;

// Each light has its position and reach, its linear colour, and its beam's direction and edge cosine.
uniform vec4 localLights[24];

// Returns a point's place in a shadow map, offset so that its surface does not shadow itself.
vec3 inShadowMap(mat4 matrix, float texel, vec3 position, vec3 normal) {
    return (matrix * vec4(position + (2.4 * normal + towardsLight) * texel, 1.0)).xyz;
}

// Returns 1 within a shadow map, fading to 0 at its edge.
float shareWithinMap(vec3 place, float texel) {
    return texel > 0.0 ? 1.0 - smoothstep(0.42, 0.49, max(abs(place.x - 0.5), abs(place.y - 0.5))) : 0.0;
}

// Returns 0 in shadow and 1 in full sun, from samples over a disc that the pixel turns.
float softLightIn(sampler2DShadow map, vec3 place, vec2 turn, int samples) {
    vec2 aside = turn * 2.2 / float(textureSize(map, 0).x);
    float sum = 0.0;
    for (int each = 0; each < samples; ++each) {
        sum += textureLod(map, place + vec3(aside * sqrt((float(each) + 0.5) / float(samples)), 0.0), 0.0);
        aside *= goldenTurn;
    }
    return sum / float(samples);
}

float sunlightAt(vec3 position, vec3 normal, vec2 pixel) {
    vec2 turn = turnAt(pixel);
    vec3 near = inShadowMap(nearShadowMatrix, nearShadowTexel, position, normal);
    vec3 far = inShadowMap(farShadowMatrix, farShadowTexel, position, normal);
    float light = mix(1.0, softLightIn(farShadowMap, far, turn, 2), shareWithinMap(far, farShadowTexel));
    return mix(light, softLightIn(nearShadowMap, near, turn, 3), shareWithinMap(near, nearShadowTexel));
}

struct Material {
    vec3 color; // Linear.
    float metalness;
    float roughness;
};

// Returns the share of a light that a surface sends to the eye: Lambert's, plus a GGX highlight.
vec3 reflectance(Material material, vec3 normal, vec3 toEye, vec3 toLight) {
    vec3 halfway = normalize(toEye + toLight);
    float alpha = max(material.roughness * material.roughness, 0.02);
    float cosine = max(dot(normal, halfway), 0.0);
    float spread = cosine * cosine * (alpha * alpha - 1.0) + 1.0;
    float turning = max(dot(toLight, halfway), 0.3);
    float highlight = alpha * alpha / (4.0 * spread * spread * turning * turning * (material.roughness + 0.5));
    return (material.color * (1.0 - material.metalness) + mix(vec3(0.04), material.color, material.metalness) * highlight) *
           max(dot(normal, toLight), 0.0);
}

// Returns the linear light that a surface sends to the eye. `pixel` is gl_FragCoord.xy.
vec3 shaded(Material material, vec3 position, vec3 normal, vec2 pixel) {
    vec3 toEye = normalize(eyePosition - position);
    vec3 light = sunlight * sunlightAt(position, normal, pixel) * reflectance(material, normal, toEye, towardsLight);
    for (int each = 0; each < 3 * localLightCount; each += 3) {
        vec3 offset = localLights[each].xyz - position;
        float metres = max(length(offset), 1e-3);
        vec4 beam = localLights[each + 2];
        float fade = max(1.0 - metres / localLights[each].w, 0.0) * smoothstep(beam.w, beam.w + 0.04, -dot(beam.xyz, offset) / metres);
        light += localLights[each + 1].rgb * fade / (1.0 + metres * metres) * reflectance(material, normal, toEye, offset / metres);
    }
    float gloss = 1.0 - material.roughness;
    float grazing = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0) * gloss * gloss;
    vec3 mirrored = reflect(-toEye, normal);
    vec3 surroundings = mix(ambientOn(mirrored), mix(groundLight * 0.6, 1.9 * skylight, smoothstep(-0.2, 0.2, mirrored.y)), gloss);
    vec3 mirror = mix(mix(vec3(0.04 * gloss), material.color, material.metalness), vec3(1.0), grazing);
    return light + material.color * (1.0 - material.metalness) * ambientOn(normal) + mirror * surroundings;
}

// Returns linear light as displayed. What is brighter than 0.7 is compressed and whitened, and all
// else keeps its colour, as in Khronos's PBR Neutral curve.
vec3 toneMapped(vec3 linear) {
    const float knee = 0.7;
    float peak = max(max(linear.r, knee), max(linear.g, linear.b));
    float mapped = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return displayedOf(mix(vec3(mapped), linear * mapped / peak, 1.0 / (0.15 * (peak - mapped) + 1.0)));
}

#endif
