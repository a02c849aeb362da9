in vec3 vertexPosition;

in vec3 markCentre;
in vec3 markNormal;
in vec3 markShape; // The body's radius and height, and the strength of the highlight.
in vec4 markRing;

flat out vec4 teamRing;
flat out float shadowStrength;
out vec2 offset; // From the feet, in body radii. Y points away from the sun.
flat out vec2 shadowAndHighlight;

void main() {
    const float margin = 1.8;
    float radius = markShape.x;
    float shadow = markShape.y * length(towardsSun.xz) / towardsSun.y / radius;
    offset = vec2(vertexPosition.x * margin, vertexPosition.y > 0.0 ? margin + shadow : -margin);
    shadowAndHighlight = vec2(shadow, markShape.z);

    teamRing = markRing;

    vec3 across = normalize(cross(towardsSun * vec3(1.0, 0.0, 1.0), markNormal));
    vec3 away = cross(across, markNormal);
    gl_Position = projectNearer(markCentre + (across * offset.x + away * offset.y) * radius, 0.12);
    // Impostors cast none, so shadows fade on the way to them.
    shadowStrength = smoothstep(0.004, 0.022, radius * projectionMatrix[1][1] / gl_Position.w);
}
