## Reads the data of a battle that Sandtable has exported, and decodes where things are on a frame.
## The layout of the data is in Sandtable's manual, docs/vat.md.
extends RefCounted

const UNIT_BYTES := 32
const PROP_KEY_BYTES := 40

var manifest: Dictionary
var unit_table: PackedByteArray

var _folder: String
var _tracks: FileAccess
var _rests: PackedByteArray
var _origin: Vector3
var _step: Vector3

var _prop_keys: FileAccess
var _prop_places := {}
var _props_frame := -1

var _events: FileAccess
var _events_frame := -1


static func vector(numbers, at := 0) -> Vector3:
	return Vector3(numbers[at], numbers[at + 1], numbers[at + 2])


## Returns false, and reports the cause, if the folder lacks the data.
func open(folder: String) -> bool:
	_folder = folder
	for path in ["manifest.json", "data/tracks.bin", "data/events.csv"]:
		if not FileAccess.file_exists(folder.path_join(path)):
			push_error("%s is missing. In an exported game, add *data/*.bin to the export preset's filter for non-resource files." % folder.path_join(path))
			return false
	manifest = JSON.parse_string(read("manifest.json").get_string_from_utf8())
	unit_table = read("data/units.bin")
	_rests = read("data/rests.bin")
	_tracks = FileAccess.open(folder.path_join("data/tracks.bin"), FileAccess.READ)
	_prop_keys = FileAccess.open(folder.path_join("data/props.bin"), FileAccess.READ)
	_events = FileAccess.open(folder.path_join("data/events.csv"), FileAccess.READ)
	_events.get_line()
	_origin = vector(manifest["origin"])
	_step = vector(manifest["step"])
	return true


func read(path: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(_folder.path_join(path))


## Calls `visit(unit, kind_number, record, transform, team, is_dead)` for each unit that is seen.
func for_each_unit(frame: int, visit: Callable) -> void:
	var starts: Array = manifest["frameStarts"]
	_tracks.seek(int(starts[frame]))
	var records := _tracks.get_buffer(int(starts[frame + 1] - starts[frame]))
	var changed := {}
	for change in manifest["changes"]:
		if change[0] <= frame:
			changed[int(change[1])] = change.slice(2)
	var next := 0
	for unit in int(manifest["units"]):
		var row := UNIT_BYTES * unit
		var first := unit_table.decode_s32(row + 8)
		if first < 0 or frame < first:
			continue
		var kind := unit_table.decode_u32(row)
		var length := 2 * int(manifest["kinds"][kind]["words"])
		var record: PackedByteArray
		if frame > unit_table.decode_s32(row + 12):
			var rest := 2 * unit_table.decode_u32(row + 16)
			record = _rests.slice(rest, rest + length)
		else:
			record = records.slice(next, next + length)
			next += length
		if record.decode_u16(10) != 0xFFFF:
			var now: Array = changed.get(unit, [unit_table.decode_u32(row + 4), unit_table.decode_float(row + 28)])
			var died_on := unit_table.decode_s32(row + 20)
			visit.call(unit, kind, record, _transform(record, unit_table.decode_float(row + 24), now[1]), now[0], died_on >= 0 and died_on <= frame)


## Returns the transform of each of a unit's pieces.
func piece_transforms(kind: Dictionary, record: PackedByteArray, body: Transform3D) -> Array[Transform3D]:
	var places: Array[Transform3D] = [body]
	for piece in kind["pieces"].slice(1):
		var parent := int(piece["parent"])
		var place := places[parent] * _at_row(piece["mounts"], row_of(kind["pieces"][parent], record)) * _at_row(piece["locals"], row_of(piece, record))
		for dial in piece["dials"]:
			place = place * _motion(kind["dials"][int(dial)], dial_value(kind, record, int(dial)))
		places.append(place)
	return places


func row_of(piece: Dictionary, record: PackedByteArray) -> int:
	return record.decode_u16(10 + 2 * int(piece["channel"]))


func dial_value(kind: Dictionary, record: PackedByteArray, number: int) -> float:
	var dial: Dictionary = kind["dials"][number]
	return lerpf(dial["low"], dial["high"], record.decode_u16(2 * (5 + int(kind["channels"]) + number)) / 65535.0)


## Returns the transform of each prop that is seen, by its number. Going back reads the keys again.
func props_on(frame: int) -> Dictionary:
	if frame < _props_frame:
		_prop_keys.seek(0)
		_prop_places.clear()
	_props_frame = frame
	var latest := {}
	while _prop_keys.get_position() < _prop_keys.get_length():
		var key := _prop_keys.get_buffer(PROP_KEY_BYTES)
		if key.decode_s32(0) > frame:
			_prop_keys.seek(_prop_keys.get_position() - PROP_KEY_BYTES)
			break
		latest[key.decode_s32(4)] = key
	for prop in latest:
		if latest[prop].decode_s32(8) == 0:
			_prop_places.erase(prop)
			continue
		var numbers: PackedFloat32Array = latest[prop].slice(12).to_float32_array()
		var turn := Basis(Quaternion(numbers[3], numbers[4], numbers[5], numbers[6]).normalized())
		_prop_places[prop] = Transform3D(turn * Basis.from_scale(vector(manifest["props"][prop]["scale"])), vector(numbers))
	return _prop_places


## Returns the events of the frames from `first` to `last`, in order.
func events_between(first: int, last: int) -> Array[Dictionary]:
	if first <= _events_frame:
		_events.seek(0)
		_events.get_line()
	_events_frame = last
	var found: Array[Dictionary] = []
	while _events.get_position() < _events.get_length():
		var start := _events.get_position()
		var cells := _events.get_csv_line()
		if int(cells[0]) > last:
			_events.seek(start)
			break
		if int(cells[0]) >= first:
			found.append({
				frame = int(cells[0]), kind = cells[1], record = _text(cells[2]), unit = int(cells[3]), count = int(cells[4]),
				position = Vector3(float(cells[5]), float(cells[6]), float(cells[7])), detail = _text(cells[8]),
			})
	return found


## Takes off the apostrophe that keeps a spreadsheet from running a name as a formula.
func _text(cell: String) -> String:
	return cell.substr(1) if cell.begins_with("'") and cell.substr(1).strip_edges().left(1) in ["=", "+", "-", "@"] else cell


func _transform(record: PackedByteArray, size: float, squash: float) -> Transform3D:
	var mixed := record.decode_u16(6)
	var steps := Vector3(record.decode_u16(0) + (mixed & 7) * 65536, record.decode_u16(4), record.decode_u16(2) + ((mixed >> 3) & 7) * 65536)
	var lean := Vector2(record[8], record[9]) / 127.0 - Vector2.ONE
	var leaning := Quaternion(lean.x, 0, lean.y, sqrt(maxf(0, 1 - lean.length_squared()))).normalized()
	var turn := Basis(leaning * Quaternion(Vector3.UP, (mixed >> 6) * TAU / 1024))
	return Transform3D(turn * Basis.from_scale(Vector3(1, squash, 1) * size), _origin + steps * _step)


func _at_row(numbers: Array, row: int) -> Transform3D:
	var at := 0 if numbers.size() == 12 else 12 * row
	return Transform3D(vector(numbers, at), vector(numbers, at + 3), vector(numbers, at + 6), vector(numbers, at + 9))


func _motion(dial: Dictionary, value: float) -> Transform3D:
	var axis := vector(dial["axis"])
	if dial["type"] == "show":
		return Transform3D(Basis.from_scale(Vector3.ONE * value), Vector3.ZERO)
	if dial["type"] == "turn" and axis != Vector3.ZERO:
		return Transform3D(Basis(axis.normalized(), deg_to_rad(value)), Vector3.ZERO)
	return Transform3D(Basis.IDENTITY, axis * value)
