uniform mat4 viewMatrix;

in vec3 vertexPosition;
in vec4 glowPlace; // The centre, and half the side.
in vec4 glowColor; // Alpha is the distance from the eye at which the glow has faded out.

out vec2 uv;
flat out vec3 color;

void main() {
    uv = vertexPosition.xy * vec2(0.5, -0.5) + 0.5;
    float away = distance(glowPlace.xyz, eyePosition) / max(glowColor.a, 1e-9);
    color = glowColor.rgb * max(1.0 - away * away, 0.0);
    vec3 corner = vec3(vertexPosition.xy * glowPlace.w, 0.0) * mat3(viewMatrix);
    gl_Position = viewProjectionMatrix * vec4(glowPlace.xyz + corner, 1.0);
}
