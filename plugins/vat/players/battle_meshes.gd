## Makes the meshes and materials of a battle that Sandtable has exported.
extends RefCounted

const BattleData := preload("battle_data.gd")
const SOLID := preload("battle.gdshader")

var _data: BattleData
var _arrays: PackedByteArray
var _teams := PackedVector3Array()
var _blended := Shader.new()
var _textures := {}


func _init(data: BattleData) -> void:
	_data = data
	_arrays = data.read("data/meshes.bin")
	for team in data.manifest["teams"]:
		_teams.append(BattleData.vector(team["color"]))
	_teams.resize(64)
	_blended.code = "#define BLENDED\n" + SOLID.code


## Returns meshes with a surface for each of those numbers of the manifest's meshes.
func rigid(numbers: Array) -> Array[ArrayMesh]:
	var meshes: Array[ArrayMesh] = []
	for number in numbers:
		_add_surface(meshes, int(number))
	return meshes


## Returns meshes for some of a piece's surfaces, which the shader poses.
func posed(kind: Dictionary, piece: Dictionary, surfaces: Array) -> Array[ArrayMesh]:
	var meshes: Array[ArrayMesh] = []
	for surface in surfaces:
		var material := _add_surface(meshes, int(surface["mesh"]))
		if surface["glow"] >= 0:
			material.set_shader_parameter("emitted", BattleData.vector(kind["dials"][int(surface["glow"])]["axis"]))
		if surface["firstTexel"] >= 0:
			var poses: Dictionary = kind["poses"]
			material.set_shader_parameter("high_bytes", _texture(poses["high"], true))
			material.set_shader_parameter("low_bytes", _texture(poses["low"], true))
			material.set_shader_parameter("normals", _texture(poses["normal"], true))
			material.set_shader_parameter("origin", BattleData.vector(poses["origin"]))
			material.set_shader_parameter("size", BattleData.vector(poses["size"]))
			material.set_shader_parameter("first_texel", int(surface["firstTexel"]))
			material.set_shader_parameter("texels_per_row", int(piece["texelsPerRow"]))
			meshes[-1].custom_aabb = AABB(BattleData.vector(poses["origin"]), BattleData.vector(poses["size"]))
	return meshes


## Adds a surface to the last mesh, or to a new one if that is full, and returns its material.
func _add_surface(meshes: Array[ArrayMesh], number: int) -> ShaderMaterial:
	if meshes.is_empty() or meshes[-1].get_surface_count() == RenderingServer.MAX_MESH_SURFACES:
		meshes.append(ArrayMesh.new())
	var entry: Dictionary = _data.manifest["meshes"][number]
	var material := _material(_data.manifest["materials"][int(entry["material"])])
	meshes[-1].add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, _surface_arrays(entry))
	meshes[-1].surface_set_material(meshes[-1].get_surface_count() - 1, material)
	return material


func _floats(entry: Dictionary, key: String, width: int) -> PackedFloat32Array:
	var start := int(entry.get(key, 0))
	return _arrays.slice(start, start + (4 * width * int(entry["vertexCount"]) if entry.has(key) else 0)).to_float32_array()


func _surface_arrays(entry: Dictionary) -> Array:
	var position_floats := _floats(entry, "positions", 3)
	var normal_floats := _floats(entry, "normals", 3)
	var uv_floats := _floats(entry, "uvs", 2)
	var color_floats := _floats(entry, "colors", 3)
	var positions := PackedVector3Array()
	var normals := PackedVector3Array()
	var uvs := PackedVector2Array()
	var numbers := PackedVector2Array()
	var colors := PackedColorArray()
	for vertex in int(entry["vertexCount"]):
		positions.append(BattleData.vector(position_floats, 3 * vertex))
		normals.append(BattleData.vector(normal_floats, 3 * vertex))
		uvs.append(Vector2(uv_floats[2 * vertex], uv_floats[2 * vertex + 1]) if uv_floats else Vector2.ZERO)
		numbers.append(Vector2(vertex & 1023, vertex >> 10))
		var tint := BattleData.vector(color_floats, 3 * vertex) if color_floats else Vector3.ONE
		colors.append(Color(tint.x, tint.y, tint.z))
	var first := int(entry["indices"])
	var indices := _arrays.slice(first, first + 4 * int(entry["indexCount"])).to_int32_array()
	indices.reverse() # Godot's triangles face the side from which they run clockwise.

	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = positions
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_TEX_UV2] = numbers
	arrays[Mesh.ARRAY_COLOR] = colors
	arrays[Mesh.ARRAY_INDEX] = indices
	return arrays


func _material(entry: Dictionary) -> ShaderMaterial:
	var color := Color(entry["color"][0], entry["color"][1], entry["color"][2], entry["color"][3]).linear_to_srgb()
	var material := ShaderMaterial.new()
	material.shader = SOLID if entry["blending"] in ["opaque", "cutout"] else _blended
	material.set_shader_parameter("teams", _teams)
	material.set_shader_parameter("base", Vector4(color.r, color.g, color.b, color.a))
	material.set_shader_parameter("emitted", BattleData.vector(entry["emission"]))
	material.set_shader_parameter("cutoff", entry["cutoff"] if entry["blending"] == "cutout" else 0.0)
	material.set_shader_parameter("dye", entry["dye"])
	material.set_shader_parameter("roughness", entry["roughness"])
	if entry.has("texture"):
		material.set_shader_parameter("image", _texture(entry["texture"], false))
	return material


func _texture(path: String, is_data: bool) -> ImageTexture:
	if not _textures.has(path):
		var image := Image.new()
		image.load_png_from_buffer(_data.read(path))
		image.convert(Image.FORMAT_RGBA8)
		if not is_data:
			image.generate_mipmaps()
		_textures[path] = ImageTexture.create_from_image(image)
	return _textures[path]
