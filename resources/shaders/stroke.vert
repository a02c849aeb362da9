in vec3 vertexPosition;
in vec3 strokeFrom;
in vec3 strokeTo;
in vec4 strokeColor;
in vec4 strokeStyle; // Alpha at its start, least metres, width from afar, and if it shows through.

out vec4 color;

void main() {
    bool isEnd = vertexPosition.y > 0.0;
    vec3 position = isEnd ? strokeTo : strokeFrom;
    vec3 toEye = eyePosition - position;
    vec3 side = normalize(cross(strokeTo - strokeFrom, toEye));
    float width = max(strokeStyle.y, strokeStyle.z * length(toEye) * finestAngle());
    color = vec4(strokeColor.rgb, 1.0) * strokeColor.a * (isEnd ? 1.0 : strokeStyle.x);
    gl_Position = projectNearer(position + side * vertexPosition.x * width / 2.0,
                                strokeStyle.w * length(toEye));
}
