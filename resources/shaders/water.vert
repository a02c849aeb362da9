in vec3 vertexPosition;
in float vertexDepth;

out vec3 position;
out float depth;
out vec4 haze;

void main() {
    position = vertexPosition;
    depth = vertexDepth;
    haze = hazeAt(vertexPosition);
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
