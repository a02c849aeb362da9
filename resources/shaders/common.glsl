// This file is prepended to every shader, followed by daylight.glsl and shading.glsl. FINE is 1 in a
// fine picture, and CASTING while a shadow map is drawn. Colours are as displayed unless called linear.

uniform mat4 viewProjectionMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eyePosition;

const vec3 selectionColor = vec3(1.0, 0.78, 0.25);

vec3 linearOf(vec3 color) {
    return pow(max(color, 0.0), vec3(2.2));
}

vec3 displayedOf(vec3 linear) {
    return pow(max(linear, 0.0), vec3(1.0 / 2.2));
}

// Gives a colour the team's hue, keeping its brightness. team.a is the strength.
vec3 dyed(vec3 color, vec4 team) {
    return mix(color, team.rgb * max(color.r, max(color.g, color.b)), team.a);
}

// Returns a unit vector in the plane that turns from pixel to pixel, by which samples are spread.
vec2 turnAt(vec2 pixel) {
    float angle = 6.2832 * fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
    return vec2(cos(angle), sin(angle));
}

// Turns a vector by the golden angle, which spreads any number of samples evenly round a disc.
const mat2 goldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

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
