"""Prints where Blender puts some vertices of each model that it opens, posed by its first clip.

Usage: blender --background --python blender_models.py -- OUT.json FILE...

The result maps each file to the seconds of its pose, a list of points and the box of all,
in metres with Y up.
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy

# Debian 12's NumPy has dropped a name that its Blender uses.
setattr(numpy, "bool", bool)

MOST_POINTS = 400


def open_model(path: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    suffix = Path(path).suffix.lower()
    if suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    elif suffix == ".obj":
        bpy.ops.wm.obj_import(filepath=path)
    elif suffix == ".dae":
        bpy.ops.wm.collada_import(filepath=path)
    else:
        bpy.ops.import_scene.gltf(filepath=path)


def middle_key() -> float:
    """The frame of a key, since Blender interpolates rotations in its own way between keys."""
    holders = [each.animation_data for each in [*bpy.data.objects, *bpy.data.shape_keys]]
    curves = [curve for each in holders if each and each.action for curve in each.action.fcurves]
    keys: Any = max((curve.keyframe_points for curve in curves), key=len, default=[])
    return float(keys[len(keys) // 2].co.x) if keys else 0


def pose_of(path: str) -> dict[str, Any]:
    open_model(path)
    scene = bpy.context.scene
    frame = middle_key()
    scene.frame_set(int(frame), subframe=frame % 1)
    graph = bpy.context.evaluated_depsgraph_get()
    points = []
    for each in (each.evaluated_get(graph) for each in bpy.data.objects if each.type == "MESH"):
        used = sorted({loop.vertex_index for loop in each.data.loops})
        points += [each.matrix_world @ each.data.vertices[index].co for index in used]
    turned = numpy.array([[p.x, p.z, -p.y] for p in points]).reshape(-1, 3)
    return {
        "seconds": frame * scene.render.fps_base / scene.render.fps,
        "points": turned[:: len(points) // MOST_POINTS + 1].tolist(),
        "box": [turned.min(0).tolist(), turned.max(0).tolist()] if points else [],
    }


def main() -> None:
    output, *paths = sys.argv[sys.argv.index("--") + 1:]
    poses = {}
    for path in paths:
        try:
            poses[path] = pose_of(path)
        except RuntimeError:
            continue
        Path(output).write_text(json.dumps(poses, allow_nan=False), encoding="utf-8")


main()
