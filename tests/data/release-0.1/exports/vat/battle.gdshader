// Poses one mesh of a battle from its kind's textures, and dyes it in its team's colour.
shader_type spatial;
render_mode cull_disabled;

uniform sampler2D high_bytes : filter_nearest;
uniform sampler2D low_bytes : filter_nearest;
uniform sampler2D normals : filter_nearest;
uniform vec3 origin;
uniform vec3 size;
uniform int first_texel = -1; // -1 for a mesh that keeps its shape.
uniform int texels_per_row;

uniform sampler2D image : source_color, hint_default_white;
uniform vec4 base = vec4(1.0);
uniform vec3 emitted;
uniform float cutoff;
uniform float dye;
uniform vec3 teams[64];

varying flat vec4 own;

// The custom data is the row's two bytes, the glow, and the team plus a half for the dead. The
// Compatibility renderer keeps it in 16-bit floats, which hold no large number.
void vertex() {
	own = INSTANCE_CUSTOM;
	if (first_texel >= 0) {
		int row = 256 * int(round(own.x)) + int(round(own.y));
		int index = first_texel + row * texels_per_row + int(UV2.y) * 1024 + int(UV2.x);
		int width = textureSize(high_bytes, 0).x;
		ivec2 at = ivec2(index % width, index / width);
		VERTEX = origin + size * (texelFetch(high_bytes, at, 0).rgb * 256.0 + texelFetch(low_bytes, at, 0).rgb) / 257.0;
		NORMAL = normalize(texelFetch(normals, at, 0).rgb * 2.0 - 1.0);
	}
}

void fragment() {
	vec4 surface = base * COLOR * texture(image, UV);
	if (surface.a < cutoff) {
		discard;
	}
	vec3 team = teams[min(int(own.w), 63)] * max(surface.r, max(surface.g, surface.b));
	ALBEDO = mix(surface.rgb, team, dye) * (1.0 - fract(own.w));
	EMISSION = emitted * own.z;
	ROUGHNESS = 0.9;
}
