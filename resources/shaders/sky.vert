uniform mat4 inverseViewProjectionMatrix;

in vec3 vertexPosition;

out vec3 direction;

void main() {
    vec4 far = inverseViewProjectionMatrix * vec4(vertexPosition.xy, 1.0, 1.0);
    direction = far.xyz / far.w - eyePosition;
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
