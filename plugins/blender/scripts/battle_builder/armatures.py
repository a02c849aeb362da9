"""Makes the men who are armatures."""

from typing import Any

import bpy
import numpy
from mathutils import Matrix, Quaternion

from .data import ROTATION_KEY, VECTOR_KEY, WEIGHT, Entry, Export
from .keys import set_keys
from .meshes import Meshes


def _add_bones(armature: Any, entries: list[Entry]) -> list[str]:
    """Returns the bones' names, which Blender has made unique."""
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    bones: list[Any] = []
    for entry in entries:
        bone = armature.data.edit_bones.new(entry["name"])
        bone.tail = (0, entry["length"], 0)
        bone.matrix = Matrix.LocRotScale(entry["head"], Quaternion(entry["rotation"]), None)
        bone.parent = bones[entry["parent"]] if entry["parent"] >= 0 else None
        bones.append(bone)
    names = [bone.name for bone in bones]
    bpy.ops.object.mode_set(mode="OBJECT")
    armature.select_set(False)
    return names


def _add_weights(body: Any, bone_names: list[str], weights: Any) -> None:
    for number, name in enumerate(bone_names):
        group = body.vertex_groups.new(name=name)
        own = weights[weights["bone"] == number]
        for weight in numpy.unique(own["weight"]):
            group.add(own["vertex"][own["weight"] == weight].tolist(), float(weight), "ADD")


def _set_transform_keys(export: Export, target: Any, entry: Entry) -> None:
    target.rotation_mode = "QUATERNION"
    for name in ("location", "scale"):
        keys = export.array(entry[name], VECTOR_KEY)
        set_keys(target, name, keys["frame"], keys["value"])
    keys = export.array(entry["rotation"], ROTATION_KEY)
    set_keys(target, "rotation_quaternion", keys["frame"], numpy.roll(keys["value"], 1, axis=1))


def add_men(export: Export, meshes: Meshes, collection: Any) -> list[Any]:
    """Adds each armature with its mesh to a collection of the scene, and returns the armatures."""
    characters = export.manifest["characters"]
    skeletons = [bpy.data.armatures.new(character["name"]) for character in characters]
    bone_names: dict[int, list[str]] = {}
    made = []
    for man in export.manifest["men"]:
        number = man["character"]
        character = characters[number]
        armature = bpy.data.objects.new(man["name"], skeletons[number])
        body = bpy.data.objects.new(man["name"] + " body", meshes[character["mesh"]])
        collection.objects.link(armature)
        collection.objects.link(body)
        if number not in bone_names:
            bone_names[number] = _add_bones(armature, character["bones"])
            _add_weights(body, bone_names[number], export.array(character["weights"], WEIGHT))
        body.parent = armature
        body.modifiers.new("Armature", "ARMATURE").object = armature
        body["team"] = man["team"]
        body["dimming"] = [1.0 - channel for channel in man["tint"]]
        armature["unit"] = man["unit"]
        made.append(armature)

    bpy.context.view_layer.update()  # This gives each armature its pose bones.
    for armature, man in zip(made, export.manifest["men"]):
        bones = [armature.pose.bones[name] for name in bone_names[man["character"]]]
        for target, entry in zip([armature, *bones], man["keys"]):
            _set_transform_keys(export, target, entry)
    return made
