## Checks in Godot that an exported `vat` folder puts each unit where `simulate --tracks` does, and
## that its script interface works. It then saves a picture of one frame.
##
##     godot --path FOLDER --script godot_vat.gd -- TRACKS.csv FRAME PICTURE.png
extends SceneTree

var battle: Node3D


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	battle = load("res://battle.tscn").instantiate()
	battle.playing = false
	battle.has_controls = false
	root.add_child(battle)
	await process_frame
	compare_with(arguments[0])
	await play_to_the_end()
	battle.seek(int(arguments[1]) / battle.manifest["fps"])
	for each in 2:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(arguments[2])
	quit()


## The origins of the instances that move, as the renderer has them, rounded to a millimetre.
func drawn_origins() -> Dictionary:
	var origins := {}
	for node in battle.find_children("*", "MultiMeshInstance3D", false, false):
		for instance in node.multimesh.visible_instance_count:
			origins[Vector3i((node.multimesh.get_instance_transform(instance).origin * 1000).round())] = true
	return origins


func compare_with(path: String) -> void:
	var tracks := FileAccess.open(path, FileAccess.READ)
	tracks.get_line()
	var frame := -1
	var origins := {}
	var count := 0
	var worst := 0.0
	while tracks.get_position() < tracks.get_length():
		var cells := tracks.get_csv_line()
		if int(cells[0]) != frame:
			frame = int(cells[0])
			battle.seek(frame / battle.manifest["fps"])
			origins = drawn_origins()
		var origin: Vector3 = battle.get_unit_transform(int(cells[1])).origin
		var is_drawn := origins.has(Vector3i((origin * 1000).round()))
		worst = maxf(worst, origin.distance_to(Vector3(float(cells[4]), float(cells[5]), float(cells[6]))) if is_drawn else INF)
		count += 1
	print("%d positions compared; the worst is off by %.2f mm" % [count, 1000 * worst])


## Plays the whole battle in a few large steps, and prints what its signals have said.
func play_to_the_end() -> void:
	var deaths := {}
	battle.event_happened.connect(func(event: Dictionary) -> void:
		if event.kind == "death":
			deaths[event.record] = deaths.get(event.record, 0) + event.count)
	battle.looping = false
	battle.speed = 1000
	battle.seek(0)
	battle.play()
	await battle.finished
	print("deaths: ", JSON.stringify(deaths))
