// This file is prepended to every shader. Lighting is computed per vertex, which a software driver
// can afford, so fragment shaders receive colours as displayed, not linear.

uniform mat4 viewProjectionMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eyePosition;

const vec3 towardsSun = normalize(vec3(-0.55, 0.72, 0.42));
const vec3 hazeColor = vec3(0.80, 0.86, 0.91);
const vec3 selectionColor = vec3(1.0, 0.78, 0.25);

vec3 ambientOn(vec3 normal) {
    return mix(vec3(0.27, 0.27, 0.22), vec3(0.40, 0.46, 0.56), normal.y * 0.5 + 0.5);
}

// Lights a linear surface colour, and returns it as displayed.
vec3 lit(vec3 color, vec3 normal) {
#if defined(UNLIT) && UNLIT
    return pow(color, vec3(1.0 / 2.2));
#endif
    vec3 sun = vec3(1.08, 1.0, 0.86) * max(dot(normal, towardsSun), 0.0);
    return pow(color * (sun + ambientOn(normal)), vec3(1.0 / 2.2));
}

#if defined(SHADOWS) && SHADOWS
uniform sampler2DShadow sunMap;
uniform mat4 sunMatrix;
uniform float sunTexel; // A shadow texel's size in metres; 0 while the map itself is drawn.

// Returns the share of a lit colour that remains in shadow.
vec3 shadedShare(vec3 normal) {
#if defined(UNLIT) && UNLIT
    return vec3(1.0);
#endif
    return pow(ambientOn(normal), vec3(1.0 / 2.2)) / lit(vec3(1.0), normal);
}

// Returns a point's position in the shadow map, offset so that its surface does not shadow itself.
vec3 inSunMap(vec3 position, vec3 normal) {
    return (sunMatrix * vec4(position + (1.5 * normal + 1.5 * towardsSun) * sunTexel, 1.0)).xyz;
}

// Returns 0 in shadow and 1 in full sun. Shadows fade out at the shadow map's edge.
float sunlightAt(vec3 place) {
    float edge = 2.0 * max(abs(place.x - 0.5), abs(place.y - 0.5));
    if (sunTexel == 0.0 || edge >= 1.0) {
        return 1.0;
    }
    vec3 aside = vec3(0.6, -0.6, 0.0) / float(textureSize(sunMap, 0).x);
    float sum = textureLod(sunMap, place + aside.xxz, 0.0) + textureLod(sunMap, place + aside.xyz, 0.0) +
                textureLod(sunMap, place + aside.yxz, 0.0) + textureLod(sunMap, place + aside.yyz, 0.0);
    return max(sum / 4.0, smoothstep(0.9, 1.0, edge));
}
#endif

// Gives a displayed colour the team's hue, keeping its brightness. team.a is the strength.
vec3 dyed(vec3 color, vec4 team) {
    return mix(color, team.rgb * max(color.r, max(color.g, color.b)), team.a);
}

// Returns the haze in front of a point, from 0 to 1. Haze thins as the eye rises, so that overviews
// stay clear.
float hazeAt(vec3 position) {
    float depth = distance(position, eyePosition) / (420.0 + 22.0 * max(eyePosition.y, 0.0));
    return 1.0 - exp(-depth);
}

// Returns the angle, in radians, of a little over a pixel in a view of the usual size, whatever the
// field of view.
float finestAngle() {
    return 0.0052 / projectionMatrix[1][1];
}

// Projects a point as if it were nearer to the eye, so that it wins depth tests. Its place on the
// screen does not change.
vec4 projectNearer(vec3 position, float metres) {
    vec3 toEye = eyePosition - position;
    float share = min(0.5, metres / length(toEye) + finestAngle());
    return viewProjectionMatrix * vec4(position + toEye * share, 1.0);
}
