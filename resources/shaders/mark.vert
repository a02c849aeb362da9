in vec3 vertexPosition;

in vec3 markCentre;
in vec4 markNormalAndRadius;
in vec3 markColor;
in vec2 markShape; // Which outline it has, and how deep it looks.

out vec2 offset; // From the centre, in radii along X and Z.
out vec3 position;
flat out vec3 normal;
flat out vec3 color;
flat out vec2 shape;

void main() {
    offset = vertexPosition.xy * 1.35;
    normal = markNormalAndRadius.xyz;
    color = markColor;
    shape = markShape;
    vec2 aside = offset * markNormalAndRadius.w;
    position = markCentre + vec3(aside.x, -dot(aside, normal.xz) / max(normal.y, 0.3), aside.y);
    gl_Position = projectNearer(position, 0.1 + 0.05 * markNormalAndRadius.w);
}
