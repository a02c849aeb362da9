in vec3 vertexPosition;

in vec3 strokeFrom;
in vec3 strokeTo;
in vec3 strokeColor;
in vec2 strokeStyle; // The alpha at its start, and its least width in metres.

out vec4 color;

void main() {
    bool isEnd = vertexPosition.y > 0.0;
    vec3 position = isEnd ? strokeTo : strokeFrom;
    vec3 toEye = eyePosition - position;
    vec3 side = normalize(cross(strokeTo - strokeFrom, toEye));
    float width = max(strokeStyle.y, 0.0018 * length(toEye));
    color = vec4(strokeColor, 1.0) * (isEnd ? 1.0 : strokeStyle.x);
    gl_Position = projectNearer(position + side * vertexPosition.x * width / 2.0, 0.0);
}
