## Checks in Godot that an imported glTF of a battle puts each unit where `simulate --tracks` does.
##
##     godot --path FOLDER --script godot_gltf.gd -- res://BATTLE.glb TRACKS.csv
##
## Both files must start at frame 0 of a project at 30 frames a second.
extends SceneTree


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var battle: Node = load(arguments[0]).instantiate()
	root.add_child(battle)
	await process_frame
	var player: AnimationPlayer = battle.find_child("AnimationPlayer")
	player.play("battle")
	player.pause()
	var tracks := FileAccess.open(arguments[1], FileAccess.READ)
	tracks.get_line()
	var frame := -1
	var count := 0
	var worst := 0.0
	while tracks.get_position() < tracks.get_length():
		var cells := tracks.get_csv_line()
		if int(cells[0]) != frame:
			frame = int(cells[0])
			player.seek(frame / 30.0, true)
			await process_frame
		var unit: Node3D = battle.get_node("unit_" + cells[1])
		worst = maxf(worst, unit.global_position.distance_to(Vector3(float(cells[4]), float(cells[5]), float(cells[6]))))
		count += 1
	print("%d positions compared; the worst is off by %.2f mm" % [count, 1000 * worst])
	quit()
