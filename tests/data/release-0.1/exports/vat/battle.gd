## Plays the battle that lies beside this script. Space pauses, and the arrows or the slider scrub.
## The layout of the data is in Sandtable's manual, docs/vat.md.
extends Node3D

@export var playing := true
## Among the battle's cameras. With none of that number, the Camera node is left to you.
@export var camera := 0

var manifest: Dictionary
var _folder: String
var _tracks: FileAccess
var _table: PackedByteArray
var _rests: PackedByteArray
var _prop_keys: PackedByteArray
var _batches: Array[MultiMesh] = []
var _counts: PackedInt32Array
var _textures := {}
var _slider := HSlider.new()
var _time := 0.0
var _shown := -1


func _ready() -> void:
	_folder = get_script().resource_path.get_base_dir()
	manifest = JSON.parse_string(_read("manifest.json").get_string_from_utf8())
	_tracks = FileAccess.open(_folder.path_join("data/tracks.bin"), FileAccess.READ)
	_table = _read("data/units.bin")
	_rests = _read("data/rests.bin")
	_prop_keys = _read("data/props.bin")
	_make_batches()

	var half: float = -manifest["origin"][0]
	$Camera.look_at_from_position(Vector3(-0.83, 0.4, -0.44) * half * 1.5, Vector3.ZERO)
	_slider.max_value = manifest["frames"] - 1
	_slider.value_changed.connect(_scrub)
	add_child(_slider)
	_slider.set_anchors_and_offsets_preset(Control.PRESET_BOTTOM_WIDE, Control.PRESET_MODE_MINSIZE, 8)
	_slider.grab_focus()


func _process(delta: float) -> void:
	if Input.is_action_just_pressed("ui_select"):
		playing = not playing
	if playing:
		_time += delta
	var frame := int(_time * manifest["fps"]) % int(manifest["frames"])
	if frame != _shown:
		_slider.set_value_no_signal(frame)
		show_frame(frame)


func show_frame(frame: int) -> void:
	_shown = frame
	_counts.fill(0)
	if manifest.has("terrain"):
		_add(int(manifest["terrain"]), Transform3D.IDENTITY, Color(0, 0, 1, 0))
	_add_props(frame)
	_add_units(frame)
	for mesh in _batches.size():
		_batches[mesh].visible_instance_count = _counts[mesh]
	if camera >= 0 and camera < manifest["cameras"].size():
		var views: Array = manifest["cameras"][camera]["views"]
		$Camera.look_at_from_position(_vector(views, 7 * frame), _vector(views, 7 * frame + 3))
		$Camera.fov = views[7 * frame + 6]


func _scrub(frame: float) -> void:
	playing = false
	_time = (frame + 0.5) / manifest["fps"]


func _read(path: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(_folder.path_join(path))


func _vector(numbers, at := 0) -> Vector3:
	return Vector3(numbers[at], numbers[at + 1], numbers[at + 2])


func _texture(path: String, is_data: bool) -> ImageTexture:
	if not _textures.has(path):
		var image := Image.new()
		image.load_png_from_buffer(_read(path))
		image.convert(Image.FORMAT_RGBA8)
		if not is_data:
			image.generate_mipmaps()
		_textures[path] = ImageTexture.create_from_image(image)
	return _textures[path]


func _mesh(entry: Dictionary, bytes: PackedByteArray) -> ArrayMesh:
	var count := int(entry["vertexCount"])
	var floats := {}
	for key in ["positions", "normals", "uvs", "colors"]:
		if entry.has(key):
			var start := int(entry[key])
			floats[key] = bytes.slice(start, start + count * (8 if key == "uvs" else 12)).to_float32_array()
	var positions := PackedVector3Array()
	var normals := PackedVector3Array()
	var uvs := PackedVector2Array()
	var numbers := PackedVector2Array()
	var colors := PackedColorArray()
	for vertex in count:
		positions.append(_vector(floats["positions"], 3 * vertex))
		normals.append(_vector(floats["normals"], 3 * vertex))
		uvs.append(Vector2(floats["uvs"][2 * vertex], floats["uvs"][2 * vertex + 1]) if floats.has("uvs") else Vector2.ZERO)
		numbers.append(Vector2(vertex & 1023, vertex >> 10))
		var tint := _vector(floats["colors"], 3 * vertex) if floats.has("colors") else Vector3.ONE
		colors.append(Color(tint.x, tint.y, tint.z))
	var first := int(entry["indices"])
	var indices := bytes.slice(first, first + 4 * int(entry["indexCount"])).to_int32_array()
	indices.reverse() # Godot's triangles face the side from which they run clockwise.

	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = positions
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_TEX_UV2] = numbers
	arrays[Mesh.ARRAY_COLOR] = colors
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


func _material(entry: Dictionary) -> ShaderMaterial:
	var teams := PackedVector3Array()
	for team in manifest["teams"].slice(0, 64):
		var color := Color(team["color"][0], team["color"][1], team["color"][2]).srgb_to_linear()
		teams.append(Vector3(color.r, color.g, color.b))
	teams.resize(64)
	var material := ShaderMaterial.new()
	material.shader = load(_folder.path_join("battle.gdshader"))
	material.set_shader_parameter("teams", teams)
	material.set_shader_parameter("base", Vector4(entry["color"][0], entry["color"][1], entry["color"][2], entry["color"][3]))
	material.set_shader_parameter("emitted", _vector(entry["emission"]))
	material.set_shader_parameter("cutoff", 0.0 if entry["blending"] == "opaque" else entry["cutoff"])
	material.set_shader_parameter("dye", entry["dye"])
	if entry.has("texture"):
		material.set_shader_parameter("image", _texture(entry["texture"], false))
	return material


func _dress(material: ShaderMaterial, kind: Dictionary, piece: Dictionary, surface: Dictionary) -> void:
	if surface["glow"] >= 0:
		material.set_shader_parameter("emitted", _vector(kind["dials"][int(surface["glow"])]["axis"]))
	if surface["firstTexel"] >= 0:
		var poses: Dictionary = kind["poses"]
		material.set_shader_parameter("high_bytes", _texture(poses["high"], true))
		material.set_shader_parameter("low_bytes", _texture(poses["low"], true))
		material.set_shader_parameter("normals", _texture(poses["normal"], true))
		material.set_shader_parameter("origin", _vector(poses["origin"]))
		material.set_shader_parameter("size", _vector(poses["size"]))
		material.set_shader_parameter("first_texel", int(surface["firstTexel"]))
		material.set_shader_parameter("texels_per_row", int(piece["texelsPerRow"]))


## One MultiMesh for each mesh, with room for all who may wear it.
func _make_batches() -> void:
	var materials: Array[ShaderMaterial] = []
	for entry in manifest["meshes"]:
		materials.append(_material(manifest["materials"][int(entry["material"])]))
	_counts.resize(materials.size())
	_counts.fill(0)
	if manifest.has("terrain"):
		_counts[int(manifest["terrain"])] = 1
	for prop in manifest["props"]:
		for mesh in prop["meshes"]:
			_counts[int(mesh)] += 1
	var wearers := {}
	for unit in int(manifest["units"]):
		var number := _table.decode_u32(32 * unit)
		wearers[number] = wearers.get(number, 0) + 1
	for number in manifest["kinds"].size():
		var kind: Dictionary = manifest["kinds"][number]
		for piece in kind["pieces"]:
			for surface in piece["surfaces"]:
				_counts[int(surface["mesh"])] = wearers.get(number, 0)
				_dress(materials[int(surface["mesh"])], kind, piece, surface)

	var bytes := _read("data/meshes.bin")
	for mesh in materials.size():
		var batch := MultiMesh.new()
		batch.transform_format = MultiMesh.TRANSFORM_3D
		batch.use_colors = true
		batch.use_custom_data = true
		batch.mesh = _mesh(manifest["meshes"][mesh], bytes)
		batch.instance_count = _counts[mesh]
		for copy in _counts[mesh]:
			batch.set_instance_color(copy, Color.WHITE)
		var node := MultiMeshInstance3D.new()
		node.multimesh = batch
		node.material_override = materials[mesh]
		node.extra_cull_margin = 10.0 # For any pose.
		add_child(node)
		_batches.append(batch)


func _add(mesh: int, place: Transform3D, data: Color) -> void:
	_batches[mesh].set_instance_transform(_counts[mesh], place)
	_batches[mesh].set_instance_custom_data(_counts[mesh], data)
	_counts[mesh] += 1


func _add_props(frame: int) -> void:
	var latest := {}
	for key in range(0, _prop_keys.size(), 40):
		if _prop_keys.decode_s32(key) > frame:
			break
		latest[_prop_keys.decode_s32(key + 4)] = key
	for prop in latest:
		var key: int = latest[prop]
		if _prop_keys.decode_s32(key + 8) != 0:
			var numbers := _prop_keys.slice(key + 12, key + 40).to_float32_array()
			var turn := Quaternion(numbers[3], numbers[4], numbers[5], numbers[6]).normalized()
			for mesh in manifest["props"][prop]["meshes"]:
				_add(int(mesh), Transform3D(Basis(turn), _vector(numbers)), Color(0, 0, 1, 0))


func _add_units(frame: int) -> void:
	var starts: Array = manifest["frameStarts"]
	_tracks.seek(int(starts[frame]))
	var records := _tracks.get_buffer(int(starts[frame + 1] - starts[frame]))
	var changed := {}
	for change in manifest["changes"]:
		if change[0] <= frame:
			changed[int(change[1])] = change.slice(2)
	var next := 0
	for unit in int(manifest["units"]):
		var row := 32 * unit
		var first := _table.decode_s32(row + 8)
		if first < 0 or frame < first:
			continue
		var kind: Dictionary = manifest["kinds"][_table.decode_u32(row)]
		var length := 2 * int(kind["words"])
		var record: PackedByteArray
		if frame > _table.decode_s32(row + 12):
			var rest := 2 * _table.decode_u32(row + 16)
			record = _rests.slice(rest, rest + length)
		else:
			record = records.slice(next, next + length)
			next += length
		if record.decode_u16(10) == 0xFFFF:
			continue
		var now: Array = changed.get(unit, [_table.decode_u32(row + 4), _table.decode_float(row + 28)])
		var died_on := _table.decode_s32(row + 20)
		var team: float = now[0] + (0.5 if died_on >= 0 and died_on <= frame else 0.0)
		_add_pieces(kind, record, _stance(record, _table.decode_float(row + 24), now[1]), team)


func _stance(record: PackedByteArray, size: float, squash: float) -> Transform3D:
	var mixed := record.decode_u16(6)
	var steps := Vector3(record.decode_u16(0) + (mixed & 7) * 65536, record.decode_u16(4), record.decode_u16(2) + ((mixed >> 3) & 7) * 65536)
	var lean := Vector2(record[8], record[9]) / 127.0 - Vector2.ONE
	var leaning := Quaternion(lean.x, 0, lean.y, sqrt(maxf(0, 1 - lean.length_squared()))).normalized()
	var turn := Basis(leaning * Quaternion(Vector3.UP, (mixed >> 6) * TAU / 1024))
	return Transform3D(turn * Basis.from_scale(Vector3(1, squash, 1) * size), _vector(manifest["origin"]) + steps * _vector(manifest["step"]))


func _at_row(numbers: Array, row: int) -> Transform3D:
	var at := 0 if numbers.size() == 12 else 12 * row
	return Transform3D(_vector(numbers, at), _vector(numbers, at + 3), _vector(numbers, at + 6), _vector(numbers, at + 9))


func _dial(kind: Dictionary, record: PackedByteArray, number: int) -> float:
	var dial: Dictionary = kind["dials"][number]
	return lerpf(dial["low"], dial["high"], record.decode_u16(2 * (5 + int(kind["channels"]) + number)) / 65535.0)


func _motion(dial: Dictionary, value: float) -> Transform3D:
	var axis := _vector(dial["axis"])
	if dial["type"] == "show":
		return Transform3D(Basis.from_scale(Vector3.ONE * value), Vector3.ZERO)
	if dial["type"] == "turn" and axis != Vector3.ZERO:
		return Transform3D(Basis(axis.normalized(), deg_to_rad(value)), Vector3.ZERO)
	return Transform3D(Basis.IDENTITY, axis * value)


func _add_pieces(kind: Dictionary, record: PackedByteArray, stance: Transform3D, team: float) -> void:
	var places: Array[Transform3D] = []
	var rows := PackedInt32Array()
	for piece in kind["pieces"]:
		var row := record.decode_u16(10 + 2 * int(piece["channel"]))
		var parent := int(piece["parent"])
		var place := stance
		if parent >= 0:
			place = places[parent] * _at_row(piece["mounts"], rows[parent]) * _at_row(piece["locals"], row)
		for dial in piece["dials"]:
			place = place * _motion(kind["dials"][int(dial)], _dial(kind, record, int(dial)))
		places.append(place)
		rows.append(row)
		for surface in piece["surfaces"]:
			var glow := 1.0 if surface["glow"] < 0 else _dial(kind, record, int(surface["glow"]))
			_add(int(surface["mesh"]), place, Color(row >> 8, row & 255, glow, team))
