in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;  // Alpha is over a half in no-go areas.
in vec4 vertexSource; // The terrain's uv, how far the land has ceased to follow that, and the water's depth.

out vec3 position;
out vec4 colorAndNoGo;
out vec4 source;
out vec4 haze;
#if FINE
out vec3 facing;
#else
out vec4 lightAndFlatness;
#endif

void main() {
    position = vertexPosition;
    colorAndNoGo = vertexColor;
    source = vertexSource;
    haze = hazeAt(vertexPosition);
#if FINE
    facing = vertexNormal;
#else
    lightAndFlatness = vec4(lightOn(vertexNormal), vertexNormal.y);
#endif
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
