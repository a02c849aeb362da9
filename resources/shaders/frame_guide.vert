in vec3 vertexPosition;
in vec4 strip; // Two opposite corners, from -1 to 1 across the view.

void main() {
    gl_Position = vec4(mix(strip.xy, strip.zw, vertexPosition.xy * 0.5 + 0.5), 0.0, 1.0);
}
