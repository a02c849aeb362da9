flat in vec4 teamRing;
flat in float shadowStrength;
in vec2 offset;
flat in vec2 shadowAndHighlight;

out vec4 fragment;

void main() {
    float shadowLength = shadowAndHighlight.x;
    float highlight = shadowAndHighlight.y;
    float fromFeet = length(offset);

    // The shadow is darkest at the feet, and fades along the shape that a cylinder would cast.
    float along = clamp(offset.y, 0.0, shadowLength);
    float fromSpine = length(vec2(offset.x, offset.y - along));
    float thrown = (1.0 - smoothstep(0.25, 1.0, fromSpine)) * (1.0 - along / (shadowLength + 3.0));
    float contact = 1.0 - smoothstep(0.2, 1.5, fromFeet);
    float shade = shadowLength > 0.0 ? max(0.36 * thrown, 0.4 * contact) : 0.2 * contact;

    float halfWidth = 0.16 * highlight;
    float ring = highlight > 0.0
        ? 1.0 - smoothstep(halfWidth, halfWidth + 0.06, abs(fromFeet - 1.45))
        : 0.0;
    float team = teamRing.a * (1.0 - smoothstep(0.17, 0.23, abs(fromFeet - 1.1)));
    fragment = mix(vec4(0.0, 0.01, 0.03, 1.0) * shade * shadowStrength, teamRing, team);
    fragment = mix(fragment, vec4(selectionColor, 1.0), ring);
}
