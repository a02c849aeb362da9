"""Checks in Blender that an exported battle puts each unit where `simulate --tracks` does.

    blender -b --python-exit-code 1 -P tests/consumers/blender_tracks.py -- BATTLE.glb TRACKS.csv

Both files must start at frame 0 of a project at 30 frames a second.
"""

import csv
import math
import sys

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's importer uses this alias, which Debian 12's NumPy has dropped.

battle, tracks = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 30
bpy.ops.import_scene.gltf(filepath=battle)

worst = 0.0
with open(tracks, encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))
for row in rows:
    if scene.frame_current != int(row["frame"]):
        scene.frame_set(int(row["frame"]))
    found = scene.objects["unit_" + row["unit"]].matrix_world.translation
    expected = Vector((float(row["x"]), -float(row["z"]), float(row["y"])))  # Blender has Z up.
    worst = max(worst, math.dist(found, expected))

print(f"{len(rows)} positions compared; the worst is off by {worst * 1000:.2f} mm")
if not rows or worst > 0.01:
    raise SystemExit(1)
