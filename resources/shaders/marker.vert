in vec3 vertexPosition;
in vec4 spriteCorners;
in vec2 spriteCell;
in vec3 spriteColor;

out vec2 uv;
flat out vec3 color;

void main() {
    vec2 share = vertexPosition.xy * 0.5 + 0.5;
    uv = (spriteCell + share) / CELLS;
    color = spriteColor;
    gl_Position = vec4(mix(spriteCorners.xy, spriteCorners.zw, share), -1.0, 1.0);
}
