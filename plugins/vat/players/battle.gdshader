// Poses one mesh of a battle from its kind's textures, and dyes it in its team's colour.
shader_type spatial;
render_mode cull_disabled, diffuse_lambert;

uniform sampler2D high_bytes : filter_nearest;
uniform sampler2D low_bytes : filter_nearest;
uniform sampler2D normals : filter_nearest;
uniform vec3 origin;
uniform vec3 size;
uniform int first_texel = -1; // -1 for a mesh that keeps its shape.
uniform int texels_per_row;

// Colours are mixed in sRGB, as Sandtable mixes them, so no uniform is marked as a source colour.
uniform sampler2D image : hint_default_white, filter_linear_mipmap_anisotropic;
uniform vec4 base = vec4(1.0);
uniform vec3 emitted;
uniform float cutoff;
uniform float dye;
uniform float roughness = 1.0;
uniform vec3 teams[64];

varying flat vec4 own;

// The custom data is the row's two bytes, how far the glow is dimmed, and the team. The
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
	vec4 surface = base * vec4(pow(COLOR.rgb, vec3(1.0 / 2.2)), 1.0) * texture(image, UV);
	if (surface.a < cutoff) {
		discard;
	}
	vec3 team = teams[min(int(round(own.w)), 63)] * max(surface.r, max(surface.g, surface.b));
	// The Compatibility renderer takes these two in sRGB, and the others take them linear.
	vec3 gamma = vec3(OUTPUT_IS_SRGB ? 1.0 : 2.2);
	ALBEDO = pow(mix(surface.rgb, team, dye), gamma);
	EMISSION = pow(emitted * (1.0 - own.z), gamma / 2.2);
	// Godot turns a back face's normal round. Grass has normals that point up, and keeps them.
	NORMAL *= FRONT_FACING || dot(NORMAL, VIEW) > 0.35 ? 1.0 : -1.0;
	ROUGHNESS = roughness;
	SPECULAR = 0.5 * (1.0 - roughness);
#ifdef BLENDED
	ALPHA = surface.a;
#endif
}
