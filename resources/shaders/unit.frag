// unit.vert explains the definitions.
#define MAPPED (FINE == 1 || TEXTURED > 0 || GLOWS > 0)
#define TWO_UV_SETS (TEXTURED == 2 || BUMPED == 2 || GLOWS == 2 || METALLIC == 2)

uniform sampler2D image;
uniform sampler2D normalMap;
uniform sampler2D emissionMap;
uniform sampler2D metalRoughnessMap;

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
#if FINE
in vec3 place;
in vec3 facing;
in vec2 finish;
#endif

out vec4 fragment;

#if FINE && BUMPED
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

#if FINE && !UNLIT
vec3 shadedSurface(vec3 color) {
    Material material = Material(linearOf(color), finish.x, finish.y);
#if METALLIC
    vec4 factors = texture(metalRoughnessMap, UV(METALLIC));
    material.metalness *= factors.b;
    material.roughness *= factors.g;
#endif
#if BUMPED
    vec3 normal = bumpedNormal();
#else
    vec3 normal = normalize(facing);
#endif
    // A sheet is lit on the side from which it is seen.
    normal *= dot(normalize(facing), normalize(eyePosition - place)) < -0.35 ? -1.0 : 1.0;
    return toneMapped(shaded(material, place, normal, gl_FragCoord.xy));
}
#else
#define shadedSurface(color) color
#endif

void main() {
    vec4 color = surface;
#if TEXTURED && (!CASTING || BLENDING == 1)
    color *= texture(image, UV(TEXTURED));
#endif
#if MAPPED
    color.rgb = shadedSurface(dyed(color.rgb, team)) * light;
#endif
#if GLOWS
    color.rgb += emission * texture(emissionMap, UV(GLOWS)).rgb;
#elif MAPPED
    color.rgb += emission;
#endif

#if CASTING && BLENDING != 1
    fragment = vec4(1.0);
#elif EDGES == 1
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
