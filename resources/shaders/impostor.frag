uniform sampler2D plain;
uniform sampler2D dyes;

flat in vec4 cell;
flat in vec3 light;
flat in vec3 team;
flat in vec3 glow;

out vec4 fragment;

void main() {
    vec2 place = (cell.xy + gl_PointCoord) / vec2(3.0 * HEADINGS, POSES);
    vec4 own = textureLod(plain, place, cell.z);
    if (own.a < cell.w) {
        discard;
    }
    fragment = vec4((own.rgb + team * textureLod(dyes, place, cell.z).r) / own.a * light + glow, 1.0);
}
