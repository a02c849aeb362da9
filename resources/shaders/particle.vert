uniform mat4 viewMatrix;

in vec3 vertexPosition;
in vec4 particlePlace; // The centre and the radius.
in vec4 particleColor; // Alpha is the strength.
in vec2 particleStyle; // Which outline it has, and 1 if it glows.

out vec2 offset;
out vec4 color; // Premultiplied. A glowing particle has little alpha, so it mostly adds light.
flat out vec2 shape;

void main() {
    offset = vertexPosition.xy;
    shape = vec2(particleStyle.x, particleStyle.x * 7.3);
    // Smoke is lit as a ball would be, and lets some light through from behind.
    vec3 normal = normalize(vec3(offset, 0.9)) * mat3(viewMatrix);
    vec3 light = displayedOf(sunlight * (0.42 + 0.36 * dot(normal, towardsLight)) + ambientOn(normal));
    vec4 haze = hazeAt(particlePlace.xyz);
    color = mix(vec4(mix(particleColor.rgb * light, haze.rgb, haze.a), 1.0), vec4(particleColor.rgb, 0.25) * (1.0 - haze.a), particleStyle.y);
    // A particle fades as the eye enters it.
    color *= particleColor.a * smoothstep(0.5, 2.0, distance(eyePosition, particlePlace.xyz) / particlePlace.w);
    vec3 corner = vec3(offset * particlePlace.w, 0.0) * mat3(viewMatrix);
    // The depth is that of the particle's front, so that the ground and walls cut no edge into it.
    gl_Position = projectNearer(particlePlace.xyz + corner, 0.8 * particlePlace.w);
}
