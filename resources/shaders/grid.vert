uniform float reach;

in vec3 vertexPosition;

out vec2 point;

void main() {
    point = vertexPosition.xy * reach;
    gl_Position = viewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);
}
