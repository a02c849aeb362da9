in vec3 vertexPosition;

in vec3 decalCentre;
in vec3 decalNormal;
in vec3 decalShape; // The caster's radius and height, and the strength of the highlight.
in vec4 decalRing;

flat out vec4 teamRing;
flat out float shadowStrength;
out vec2 offset; // From the feet, in the caster's radii. Y points away from the sun.
flat out vec2 shadowAndHighlight;

void main() {
    const float margin = 1.8;
    float radius = decalShape.x;
    // Within the near shadow map a unit has a true shadow, so it gets only the one under its feet.
    bool isMapped = FINE == 1 && distance(decalCentre, nearShadowArea.xyz) < 0.9 * nearShadowArea.w;
    float shadow = isMapped ? 0.0 : decalShape.y * min(length(towardsLight.xz) / towardsLight.y, 2.5) / radius;
    offset = vec2(vertexPosition.x * margin, vertexPosition.y > 0.0 ? margin + shadow : -margin);
    shadowAndHighlight = vec2(shadow, decalShape.z);

    teamRing = decalRing;

    vec3 across = normalize(cross(towardsLight * vec3(1.0, 0.0, 1.0), decalNormal));
    vec3 away = cross(across, decalNormal);
    gl_Position = projectNearer(decalCentre + (across * offset.x + away * offset.y) * radius, 0.12);
    // Impostors cast no shadows, so a shadow fades as its unit becomes small on screen.
    shadowStrength = smoothstep(0.004, 0.022, radius * projectionMatrix[1][1] / gl_Position.w) * (1.0 - hazeAt(decalCentre).a);
}
