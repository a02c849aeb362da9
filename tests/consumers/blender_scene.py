"""Checks that a scene which battle.py has built puts each unit where `simulate --tracks` does.

    blender -b BATTLE.blend -P tests/consumers/blender_scene.py -- TRACKS.csv [OPTIONS]

It also prints the cameras' names. With --picture it renders a frame, and with --vertices it prints
where the skin of an armature is.
"""

import argparse
import csv
import itertools
import json
import math
import sys

import bpy

parser = argparse.ArgumentParser()
parser.add_argument("tracks")
parser.add_argument("--picture", nargs=4, metavar=("FRAME", "WIDTH", "HEIGHT", "PNG"))
parser.add_argument("--vertices", nargs=3, metavar=("FRAME", "OBJECT", "JSON"))
arguments = parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])
scene = bpy.context.scene


def y_up(point):
    return (point.x, point.z, -point.y)


def unit_positions():
    """The crowd's units are found among the instances that would be rendered."""
    places = {each["unit"]: y_up(each.matrix_world.translation) for each in scene.objects if "unit" in each}
    crowd = scene.objects.get("Crowd")
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        if instance.is_instance and instance.parent.original == crowd:
            point = instance.persistent_id[0]
            if crowd.data.attributes["piece"].data[point].value == 0:
                places[crowd.data.attributes["unit"].data[point].value] = y_up(instance.matrix_world.translation)
    return places


distances = []
with open(arguments.tracks, encoding="utf-8", newline="") as file:
    for frame, rows in itertools.groupby(csv.DictReader(file), lambda row: int(row["frame"])):
        scene.frame_set(frame)
        found = unit_positions()
        distances += [math.dist(found[int(row["unit"])], [float(row[axis]) for axis in "xyz"]) for row in rows]
print(f"{len(distances)} positions compared; the worst is off by {max(distances) * 1000:.2f} mm")
for camera in bpy.data.cameras:
    print("camera", camera.name)

if arguments.vertices:
    scene.frame_set(int(arguments.vertices[0]))
    body = scene.objects[arguments.vertices[1]].evaluated_get(bpy.context.evaluated_depsgraph_get())
    with open(arguments.vertices[2], "w") as file:
        json.dump([y_up(body.matrix_world @ vertex.co) for vertex in body.data.vertices], file)

if arguments.picture:
    scene.frame_set(int(arguments.picture[0]))
    scene.render.resolution_x, scene.render.resolution_y = map(int, arguments.picture[1:3])
    scene.render.filepath = arguments.picture[3]
    scene.cycles.samples = 12
    bpy.ops.render.render(write_still=True)
