## Plays the battle that lies beside this script. Space pauses, and the arrows or the slider scrub.
## Sandtable's manual, docs/vat.md, describes what a game's scripts may call.
extends Node3D

## Emitted for each row of data/events.csv that playing passes, with the row's columns as keys.
signal event_happened(event: Dictionary)
## Emitted when playing reaches the end, whether or not it loops.
signal finished

const BattleData := preload("battle_data.gd")
const BattleMeshes := preload("battle_meshes.gd")

@export var playing := true
@export var looping := true
@export_range(0.0, 8.0) var speed := 1.0
## Among the battle's cameras. With none of that number, the Camera node is left to you.
@export var camera := 0
## Whether the slider and the space bar control the battle.
@export var has_controls := true

var manifest: Dictionary

var _data := BattleData.new()
var _tints: PackedByteArray
var _batches: Array[Batch] = []
var _batches_of_kind := []
var _batch_of_prop: Array[Batch] = []
var _unit_transforms := {}
var _slider: HSlider
var _time := 0.0
var _shown := -1
var _first_unheard := 0


## The copies of some meshes that move together.
class Batch:
	var multimeshes: Array[MultiMesh] = []
	var count := 0
	var piece := 0
	var glow := -1

	func add(place: Transform3D, tint := Color.WHITE, data := Color(0, 0, 0, 0)) -> void:
		for multimesh in multimeshes:
			multimesh.set_instance_transform(count, place)
			multimesh.set_instance_color(count, tint)
			multimesh.set_instance_custom_data(count, data)
		count += 1

	func flush() -> void:
		for multimesh in multimeshes:
			multimesh.visible_instance_count = count
		count = 0


func play() -> void:
	if _time >= get_length():
		seek(0)
	playing = true


func pause() -> void:
	playing = false


## Shows the battle at that time. The events before it are passed over.
func seek(seconds: float) -> void:
	_time = clampf(seconds, 0, get_length())
	_first_unheard = _frame_now()
	show_frame(_frame_now())


func get_time() -> float:
	return _time


func get_length() -> float:
	return manifest["frames"] / manifest["fps"]


## Returns a unit's Transform3D relative to this node, or null while the unit is not seen.
func get_unit_transform(unit: int) -> Variant:
	return _unit_transforms.get(unit)


## Draws a frame without changing the time.
func show_frame(frame: int) -> void:
	_shown = frame
	_unit_transforms.clear()
	_data.for_each_unit(frame, _add_unit)
	var props := _data.props_on(frame)
	for prop in props:
		_batch_of_prop[prop].add(props[prop])
	for batch in _batches:
		batch.flush()
	if has_node("Camera") and camera >= 0 and camera < manifest["cameras"].size():
		_place_camera(manifest["cameras"][camera], frame)
	if _slider:
		_slider.set_value_no_signal(frame)


func _ready() -> void:
	if not _data.open(get_script().resource_path.get_base_dir()):
		set_process(false)
		return
	manifest = _data.manifest
	_tints = _data.read("data/tints.bin")
	var meshes := BattleMeshes.new(_data)
	_add_ground_and_scenery(meshes)
	_add_unit_batches(meshes)
	_add_prop_batches(meshes)
	_apply_daylight(manifest["daylight"])
	if has_node("Camera"):
		$Camera.look_at_from_position(Vector3(0.83, -0.4, 0.44) * manifest["origin"][0] * 1.5, Vector3.ZERO)
	if has_controls:
		_add_slider()
	show_frame(0)


func _process(delta: float) -> void:
	if has_controls and Input.is_action_just_pressed("ui_select"):
		pause() if playing else play()
	if not playing:
		return
	_time = minf(_time + delta * speed, get_length())
	var events := _data.events_between(_first_unheard, _frame_now()) if _frame_now() >= _first_unheard and not event_happened.get_connections().is_empty() else []
	_first_unheard = _frame_now() + 1
	if _frame_now() != _shown:
		show_frame(_frame_now())
	for event in events:
		event_happened.emit(event)
	if _time >= get_length():
		playing = looping
		if looping:
			seek(0)
		finished.emit()


func _frame_now() -> int:
	return mini(int(_time * manifest["fps"] + 0.001), int(manifest["frames"]) - 1)


func _add_slider() -> void:
	_slider = HSlider.new()
	_slider.max_value = manifest["frames"] - 1
	_slider.value_changed.connect(func(frame: float) -> void:
		pause()
		seek(frame / manifest["fps"]))
	add_child(_slider)
	_slider.set_anchors_and_offsets_preset(Control.PRESET_BOTTOM_WIDE, Control.PRESET_MODE_MINSIZE, 8)
	_slider.grab_focus()


func _place_camera(entry: Dictionary, frame: int) -> void:
	var eye := BattleData.vector(entry["views"], 7 * frame)
	var focus := BattleData.vector(entry["views"], 7 * frame + 3)
	$Camera.transform = Transform3D(Basis.looking_at(focus - eye) * Basis(Vector3.FORWARD, deg_to_rad(entry["lenses"][2 * frame])), eye)
	$Camera.fov = entry["views"][7 * frame + 6]


func _color(numbers: Array) -> Color:
	return Color(numbers[0], numbers[1], numbers[2])


## The Compatibility renderer adds a light with shadows to the picture in sRGB, which makes it far
## too bright. Returns the light that gives the right sum on a surface lit at that cosine.
func _sunlight_for_srgb_sum(sunlight: Color, ambient: Color, cosine: float) -> Color:
	return ((ambient + sunlight * cosine).linear_to_srgb() - ambient.linear_to_srgb()).srgb_to_linear() / cosine


## A game that has its own light deletes the Sun and Sky nodes.
func _apply_daylight(day: Dictionary) -> void:
	var ambient := _color(day["skylight"]).lerp(_color(day["groundLight"]), 0.2)
	if has_node("Sun"):
		var sunlight := _color(day["sunlight"])
		if $Sun.shadow_enabled and RenderingServer.get_current_rendering_method() == "gl_compatibility":
			sunlight = _sunlight_for_srgb_sum(sunlight, ambient, maxf(day["towardsLight"][1], 0.4))
		var energy := maxf(maxf(sunlight.r, sunlight.g), maxf(sunlight.b, 0.001))
		$Sun.basis = Basis.looking_at(-BattleData.vector(day["towardsLight"]))
		$Sun.light_color = Color(sunlight / energy, 1).linear_to_srgb()
		$Sun.light_energy = energy
	if has_node("Sky"):
		var sky := ProceduralSkyMaterial.new()
		sky.sky_top_color = _color(day["zenith"])
		sky.sky_horizon_color = _color(day["horizon"])
		sky.ground_horizon_color = sky.sky_horizon_color
		var environment: Environment = $Sky.environment
		environment.sky = Sky.new()
		environment.sky.sky_material = sky
		environment.ambient_light_color = ambient.linear_to_srgb()
		environment.fog_light_color = _color(day["hazeColor"])
		environment.fog_density = 0.7 / day["hazeMetres"]


func _add_multimesh(mesh: ArrayMesh, count: int, has_data: bool) -> MultiMeshInstance3D:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.use_colors = true
	node.multimesh.use_custom_data = has_data
	node.multimesh.mesh = mesh
	node.multimesh.instance_count = count
	add_child(node)
	return node


func _add_batch(meshes: Array[ArrayMesh], count: int) -> Batch:
	var batch := Batch.new()
	for mesh in meshes:
		batch.multimeshes.append(_add_multimesh(mesh, count, true).multimesh)
	_batches.append(batch)
	return batch


func _add_ground_and_scenery(meshes: BattleMeshes) -> void:
	for key in ["terrain", "surroundings", "water"].filter(func(each): return each in manifest):
		var node := MeshInstance3D.new()
		node.name = key.capitalize()
		node.mesh = meshes.rigid([manifest[key]])[0]
		add_child(node)
	var records := _data.read("data/scenery.bin").to_float32_array()
	for entry in manifest["scenery"]:
		var first := int(entry["first"])
		var count := int(entry["count"])
		for mesh in meshes.rigid(entry["meshes"]):
			var node := _add_multimesh(mesh, count, false)
			node.multimesh.buffer = records.slice(16 * first, 16 * (first + count))
			if not entry["castsShadows"]:
				node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


## The surfaces of a piece share a batch, unless different dials make them glow.
func _add_unit_batches(meshes: BattleMeshes) -> void:
	var counts := {}
	for row in range(0, _data.unit_table.size(), BattleData.UNIT_BYTES):
		if _data.unit_table.decode_s32(row + 8) >= 0:
			counts[_data.unit_table.decode_u32(row)] = counts.get(_data.unit_table.decode_u32(row), 0) + 1
	for kind in manifest["kinds"]:
		var batches: Array[Batch] = []
		for number in kind["pieces"].size():
			var by_glow := {}
			for surface in kind["pieces"][number]["surfaces"]:
				by_glow[int(surface["glow"])] = by_glow.get(int(surface["glow"]), []) + [surface]
			for glow in by_glow:
				batches.append(_add_batch(meshes.posed(kind, kind["pieces"][number], by_glow[glow]), counts.get(_batches_of_kind.size(), 0)))
				batches[-1].piece = number
				batches[-1].glow = glow
		_batches_of_kind.append(batches)


func _add_prop_batches(meshes: BattleMeshes) -> void:
	var counts := {}
	for prop in manifest["props"]:
		counts[prop["meshes"]] = counts.get(prop["meshes"], 0) + 1
	var batches := {}
	for numbers in counts:
		batches[numbers] = _add_batch(meshes.rigid(numbers), counts[numbers])
	for prop in manifest["props"]:
		_batch_of_prop.append(batches[prop["meshes"]])


func _add_unit(unit: int, number: int, record: PackedByteArray, body: Transform3D, team: float, is_dead: bool) -> void:
	_unit_transforms[unit] = body
	var kind: Dictionary = manifest["kinds"][number]
	var places := _data.piece_transforms(kind, record, body)
	var tint := Color8(_tints[4 * unit], _tints[4 * unit + 1], _tints[4 * unit + 2]).darkened(0.3 if is_dead else 0.0).srgb_to_linear()
	for batch: Batch in _batches_of_kind[number]:
		var row := _data.row_of(kind["pieces"][batch.piece], record)
		var dimming := 0.0 if batch.glow < 0 else 1 - _data.dial_value(kind, record, batch.glow)
		batch.add(places[batch.piece], tint, Color(row >> 8, row & 255, dimming, team))
