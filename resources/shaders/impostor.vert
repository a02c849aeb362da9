// STANDS_OUT is 1 for units, which show their team from any distance, and 0 for scenery.

in vec3 vertexPosition; // The position of the unit's feet.
in vec4 unitSphere;     // The centre and radius of the pose's bounding sphere.
// x is the heading in radians; y is the pose's row in the atlas, plus a random shade as its
// fraction; z is the picture's height in pixels; w is how far the unit has fallen.
in vec4 unitView;
in vec4 unitTeam;       // Alpha is the strength of the highlight.

// The cell's column and row in the atlas, the mipmap level, and the least alpha that is drawn.
flat out vec4 cell;
flat out vec3 light;
flat out vec3 team;
flat out vec3 glow;

void main() {
    vec2 ahead = vec2(sin(unitView.x), cos(unitView.x));
    vec2 right = vec2(ahead.y, -ahead.x);
    vec3 centre = vertexPosition + vec3(right * unitSphere.x + ahead * unitSphere.z, unitSphere.y).xzy;
    vec3 toEye = normalize(eyePosition - centre);
    float bearing = atan(dot(toEye.xz, right), dot(toEye.xz, ahead));
    float column = mod(round(bearing / radians(360.0) * HEADINGS), HEADINGS) +
                   HEADINGS * (step(0.38, toEye.y) + step(0.82, toEye.y));

    gl_Position = projectNearer(centre, 0.5 * unitSphere.w);
    float pixels = unitSphere.w * projectionMatrix[1][1] * unitView.z / gl_Position.w;
    gl_PointSize = max(pixels, max(1.0, unitView.z / 360.0));
    float level = clamp(log2(PIXELS / pixels), 0.0, log2(PIXELS));
    // A unit of only a few pixels must not vanish, and is recognised by its team's colour alone.
    float speck = 1.0 - smoothstep(0.004, 0.02, pixels / unitView.z);
    cell = vec4(column, floor(unitView.y), level, mix(0.35, 0.03, smoothstep(1.0, 3.5, level)));

    float highlight = unitTeam.a * mix(0.3, 0.8, speck);
    vec4 air = hazeAt(centre);
    float haze = air.a * (1.0 - 0.7 * speck * STANDS_OUT);
    float bold = 0.6 * STANDS_OUT * speck * (1.0 - 0.75 * unitView.w);
    light = lightOn(normalize(toEye + vec3(0.0, 0.6, 0.0))) * 0.92 * (1.0 - haze) * (1.0 - highlight) *
            (1.0 - 0.3 * unitView.w);
    // Vary the shade from unit to unit, or a distant army would be one flat colour.
    light *= 1.0 - mix(0.25, 0.45 * speck, STANDS_OUT) * fract(unitView.y);
    glow = mix(air.rgb * haze, selectionColor, highlight) + light * unitTeam.rgb * bold;
    light *= 1.0 - bold;
    team = unitTeam.rgb;
}
