uniform mat4 viewMatrix;

in vec3 vertexPosition;

out vec3 direction;

void main() {
    direction = vec3(vertexPosition.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.0) * mat3(viewMatrix);
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
