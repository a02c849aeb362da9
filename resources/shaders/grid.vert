uniform float reach;

in vec3 vertexPosition;

out vec2 point;
out vec2 share;

void main() {
    // The grid grows as the eye draws back, since a game's models may be hundreds of units long.
    share = vertexPosition.xy;
    point = share * max(reach, 10.0 * length(eyePosition));
    gl_Position = viewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);
}
