in vec3 vertexPosition;
in vec3 vertexNormal;
in vec3 vertexColor;

out vec4 colorAndHaze;
out vec2 grainUv;

void main() {
    colorAndHaze = vec4(lit(vertexColor, vertexNormal), hazeAt(vertexPosition));
    grainUv = (vertexPosition.xz + vertexPosition.y * vertexNormal.xz) / 14.0;
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
