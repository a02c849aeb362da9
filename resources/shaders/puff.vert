uniform mat4 viewMatrix;

in vec3 vertexPosition;
in vec4 puffPlace; // The centre and the radius.
in vec4 puffColor;

out vec2 offset;
flat out vec4 color;

void main() {
    offset = vertexPosition.xy;
    color = puffColor;
    vec3 corner = vec3(offset * puffPlace.w, 0.0) * mat3(viewMatrix);
    // Its front counts for depth, so that the ground and walls cut no edge into it.
    gl_Position = projectNearer(puffPlace.xyz + corner, 0.8 * puffPlace.w);
}
