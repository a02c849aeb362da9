uniform float size;

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor; // Alpha is over a half in no-go areas.

out vec4 colorAndHaze;
out vec3 uvAndNoGo;
out float level; // The height, in intervals between contour lines.

#if SHADOWS
out vec3 sunPlace;
out vec3 shaded;
#endif

void main() {
#if SHADOWS
    sunPlace = inSunMap(vertexPosition, vertexNormal);
    shaded = shadedShare(vertexNormal);
#endif
    colorAndHaze = vec4(lit(vertexColor.rgb, vertexNormal), hazeAt(vertexPosition));
#if TEXTURED
    uvAndNoGo = vec3(vertexPosition.xz / size + 0.5, vertexColor.a);
#else
    uvAndNoGo = vec3((vertexPosition.xz + vertexPosition.y * vertexNormal.xz) / 14.0, vertexColor.a);
#endif
    level = vertexPosition.y / (size / 200.0) - 0.5;
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
