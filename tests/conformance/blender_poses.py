"""Prints where Blender puts vertices of some posed sample models, as tests/data/blender-poses.txt.

Usage: blender --background --python blender_poses.py -- SAMPLES_FOLDER OUT.txt [POINTS_EACH]

A line holds a file, a clip, seconds, and x y z in glTF's axes. With POINTS_EACH very large, the
test that reads the file compares every vertex.
"""

import sys
from pathlib import Path

import bpy
import numpy

numpy.bool = bool  # Debian 12's NumPy has dropped a name that its Blender uses.

POSES = [
    ("kaykit/Knight.glb", "Running_A", 0.3),
    ("kenney/character-soldier.glb", "sprint", 0.2),
    ("khronos/Fox/Fox.gltf", "Run", 0.5),
    ("khronos/AnimatedMorphCube.glb", "Square", 2.5),
    ("khronos/BoxAnimated.glb", "clip1", 1.875),  # Mid-turn, where Blender's lerp is a slerp.
]


def play(clip: str) -> None:
    """The importer stashes each clip on a track of its name, and plays the first."""
    for holder in [*bpy.data.objects, *bpy.data.shape_keys]:
        tracks = holder.animation_data.nla_tracks if holder.animation_data else []
        for track in tracks:
            if track.name == clip:
                holder.animation_data.action = track.strips[0].action


def vertices(path: Path, clip: str, seconds: float) -> list[tuple[float, float, float]]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 120
    bpy.ops.import_scene.gltf(filepath=str(path))
    play(clip)
    bpy.context.scene.frame_set(round(seconds * 120))
    graph = bpy.context.evaluated_depsgraph_get()
    posed = [each.evaluated_get(graph) for each in bpy.data.objects if each.type == "MESH"]
    points = [each.matrix_world @ vertex.co for each in posed for vertex in each.data.vertices]
    return [(point.x, point.z, -point.y) for point in points]


def main() -> None:
    folder, output, *count = sys.argv[sys.argv.index("--") + 1 :]
    lines = []
    for file, clip, seconds in POSES:
        points = vertices(Path(folder) / file, clip, seconds)
        for point in points[:: max(1, len(points) // int(count[0] if count else 5))]:
            lines.append(f"{file} {clip} {seconds} " + " ".join(f"{each:.6g}" for each in point))
    Path(output).write_text("\n".join(lines) + "\n", encoding="utf-8")


main()
