uniform mat4 viewMatrix;

in vec3 vertexPosition;
in vec4 particlePlace; // The centre and the radius.
in vec4 particleColor;

out vec2 offset;
flat out vec4 color;

void main() {
    offset = vertexPosition.xy;
    color = particleColor;
    vec3 corner = vec3(offset * particlePlace.w, 0.0) * mat3(viewMatrix);
    // The depth is that of the particle's front, so that the ground and walls cut no edge into it.
    gl_Position = projectNearer(particlePlace.xyz + corner, 0.8 * particlePlace.w);
}
