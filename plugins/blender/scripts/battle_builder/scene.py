"""Puts a battle into the current scene, and sets that up for Cycles."""

import math
from pathlib import Path
from typing import Any

import bpy

from .armatures import add_men
from .cameras import make_cameras
from .data import Entry, Export
from .daylight import make_sun, make_world
from .instancing import make_crowd, make_scenery_and_props
from .meshes import Meshes


def _remove_startup_objects(scene: Any) -> None:
    """Only the three objects of a new file that nobody has changed are removed."""
    is_new = not bpy.data.filepath and set(scene.objects.keys()) == {"Camera", "Cube", "Light"}
    cube = scene.objects.get("Cube")
    if is_new and len(cube.data.vertices) == 8 and cube.matrix_world.is_identity:
        for each in list(scene.objects):
            bpy.data.objects.remove(each)


def _set_up(scene: Any, manifest: Entry) -> None:
    scene.frame_start = 0
    scene.frame_end = manifest["frames"] - 1
    scene.render.fps = round(manifest["fps"])
    scene.render.fps_base = scene.render.fps / manifest["fps"]
    scene.render.resolution_x = manifest["width"]
    scene.render.resolution_y = manifest["height"]
    scene.render.resolution_percentage = 100
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 64
    if not _has_denoiser():
        scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.world = make_world(manifest["daylight"])
    for screen in bpy.data.screens:
        for area in screen.areas:
            if area.type == "VIEW_3D":
                area.spaces.active.clip_start = 0.5
                area.spaces.active.clip_end = manifest["farthest"]


def _has_denoiser() -> bool:
    """Debian's Blender has none, and fails to render while denoising is on."""
    import _cycles
    return bool(_cycles.with_openimagedenoise)


def _make_ground(export: Export, meshes: Meshes) -> list[Any]:
    made = []
    for number in export.manifest["ground"]:
        name = export.manifest["meshes"][number]["name"]
        made.append(bpy.data.objects.new(name, meshes[number]))
        made[-1].visible_shadow = name != "water"  # The bed's colours already show its depth.
    return made


def build(folder: Path) -> None:
    export = Export(folder)
    scene = bpy.context.scene
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    _remove_startup_objects(scene)
    _set_up(scene, export.manifest)

    battle = bpy.data.collections.new("Battle")
    scene.collection.children.link(battle)
    root = bpy.data.objects.new("Battle", None)
    root.rotation_euler = (math.pi / 2, 0, 0)  # From Y up to Z up.
    battle.objects.link(root)

    def add_collection(name: str, objects: list[Any]) -> Any:
        collection = bpy.data.collections.new(name)
        battle.children.link(collection)
        for each in objects:
            collection.objects.link(each)
            each.parent = root
        return collection

    # The armatures come first, since leaving edit mode evaluates all that is in the scene.
    meshes = Meshes(export)
    for armature in add_men(export, meshes, add_collection("Armatures", [])):
        armature.parent = root
    scenery, props = make_scenery_and_props(export, meshes)
    add_collection("Crowd", make_crowd(export, meshes))
    add_collection("Ground", _make_ground(export, meshes))
    add_collection("Scenery", scenery)
    add_collection("Buildings and projectiles", props)
    add_collection("Cameras", make_cameras(export, scene))
    add_collection("Light", [make_sun(export.manifest["daylight"])])
    scene.frame_set(0)
