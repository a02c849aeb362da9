in vec3 vertexPosition;
in vec3 lineFrom;
in vec3 lineTo;
in vec4 lineColor;
// x is the share of alpha at the start; y is the least width in metres; z is the width from afar,
// as a multiple of finestAngle(); w is 1 if the line is drawn over things in front of it.
in vec4 lineStyle;

out vec4 color;

void main() {
    bool isEnd = vertexPosition.y > 0.0;
    vec3 position = isEnd ? lineTo : lineFrom;
    vec3 toEye = eyePosition - position;
    vec3 side = normalize(cross(lineTo - lineFrom, toEye));
    float width = max(lineStyle.y, lineStyle.z * length(toEye) * finestAngle());
    color = vec4(lineColor.rgb, 1.0) * lineColor.a * (isEnd ? 1.0 : lineStyle.x);
    gl_Position = projectNearer(position + side * vertexPosition.x * width / 2.0,
                                lineStyle.w * length(toEye));
}
