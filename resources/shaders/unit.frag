// TEXTURED, BUMPED and GLOWS are each 0 without their map, or else the number of the map's UV set.
#define MAPPED (TEXTURED > 0 || BUMPED > 0 || GLOWS > 0)
#define TWO_UV_SETS (TEXTURED == 2 || BUMPED == 2 || GLOWS == 2)

uniform sampler2D image;
uniform sampler2D normalMap;
uniform sampler2D emissionMap;

in vec4 surface;
in vec3 glow;
#if MAPPED
in vec2 uv;
in vec3 light;
in vec4 team;
in vec3 emission;
#endif
#if TWO_UV_SETS
in vec2 secondUv;
#define UV(set) (set == 2 ? secondUv : uv)
#else
#define UV(set) uv
#endif
#if BUMPED
in vec3 place;
in vec3 facing;
#endif

#if SHADOWS
in vec3 sunPlace;
in vec3 shaded;
#endif

out vec4 fragment;

#if BUMPED
// The normal map's tangent axes come from how the texture coordinates change across the screen.
vec3 bumpedNormal() {
    vec3 normal = normalize(facing);
    vec3 acrossX = cross(dFdy(place), normal);
    vec3 acrossY = cross(normal, dFdx(place));
    float side = sign(dot(dFdx(place), acrossX));
    vec2 at = UV(BUMPED);
    vec3 right = acrossX * dFdx(at.x) + acrossY * dFdy(at.x);
    vec3 down = acrossX * dFdx(at.y) + acrossY * dFdy(at.y);
    float size = side * inversesqrt(max(max(dot(right, right), dot(down, down)), 1e-30));
    vec3 bump = texture(normalMap, at).xyz * 2.0 - 1.0;
    return normalize((right * bump.x - down * bump.y) * size + normal * bump.z);
}
#endif

void main() {
    vec4 color = surface;
#if TEXTURED
    color *= texture(image, UV(TEXTURED));
#endif
#if MAPPED
    color.rgb = dyed(color.rgb, team) * light;
#endif
#if BUMPED
    color.rgb *= lit(vec3(1.0), bumpedNormal());
#endif
#if SHADOWS
    color.rgb *= mix(shaded, vec3(1.0), sunlightAt(sunPlace));
#endif
#if GLOWS
    color.rgb += emission * texture(emissionMap, UV(GLOWS)).rgb;
#elif MAPPED
    color.rgb += emission;
#endif

#if EDGES == 1
    fragment = vec4(0.02, 0.03, 0.05, 1.0) * 0.7;
#elif EDGES == 2
    fragment = vec4(selectionColor, 1.0);
#elif BLENDING > 2
    fragment = vec4(color.rgb * color.a, 0.0);
#elif BLENDING == 2
    fragment = vec4(color.rgb + glow, 1.0) * color.a;
#else
#if BLENDING == 1
    if (color.a < float(CUTOFF)) {
        discard;
    }
#endif
    fragment = vec4(color.rgb + glow, 1.0);
#endif
}
