"""Writes a rigidly skinned, animated character, or a tree of rigid parts, as a glTF 2.0 binary."""

import json
import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from animation import Clip, RigidClip
from rig import Joint, Skeleton, rest_position
from shapes import Face, Material, Part, moved, normal
from vectors import Quat, Vec

Json = dict[str, Any]

_COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}  # by `struct` format
_ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}  # by component count
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963


def encode(
    name: str,
    skeleton: Skeleton,
    markers: Mapping[str, Joint],
    parts: Sequence[Part],
    clips: Sequence[Clip],
) -> bytes:
    """Markers become empty nodes that follow a joint but are not in the skin."""
    buffer = _Buffer()
    materials = list(dict.fromkeys(part.material for part in parts))
    primitives = [
        _primitive(buffer, skeleton, [part for part in parts if part.material == material])
        | {"material": index}
        for index, material in enumerate(materials)
    ]
    skin = _skin(buffer, skeleton)
    animations = [_animation(buffer, skeleton, clip) for clip in clips]
    # Joints come first, so that a joint has one index in both the skin and the nodes.
    nodes = [*_nodes({**skeleton, **markers}), {"name": name, "mesh": 0, "skin": 0}]
    document = {
        "scenes": [{"nodes": [0, len(nodes) - 1]}],
        "nodes": nodes,
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [_material(material) for material in materials],
        "skins": [skin],
        "animations": animations,
    }
    return _binary(document, buffer)


def encode_rigid(
    tree: Mapping[str, Joint], parts: Sequence[Part], clips: Sequence[RigidClip] = ()
) -> bytes:
    """Each node carries the parts that name it as their joint."""
    buffer = _Buffer()
    materials = list(dict.fromkeys(part.material for part in parts))
    nodes = _nodes(tree)
    meshes: list[Json] = []
    for node in nodes:
        primitives = [
            _faces(buffer, part.faces, part.material.faces_up)
            | {"material": materials.index(part.material)}
            for part in parts
            if part.joint == node["name"]
        ]
        if primitives:
            node["mesh"] = len(meshes)
            meshes.append({"name": node["name"], "primitives": primitives})
    roots = [index for index, joint in enumerate(tree.values()) if joint.parent is None]
    document = {
        "scenes": [{"nodes": roots}],
        "nodes": nodes,
        "meshes": meshes,
        "materials": [_material(material) for material in materials],
    }
    if clips:
        document["animations"] = [_rigid_animation(buffer, list(tree), clip) for clip in clips]
    return _binary(document, buffer)


def _nearer(previous: Quat, key: Quat) -> Quat:
    return key.nearest_to(previous)


def _binary(content: Json, buffer: "_Buffer") -> bytes:
    document = {
        "asset": {"version": "2.0", "generator": "Sandtable"},
        "scene": 0,
        **content,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = _chunk(b"JSON", _padded(text, b" ")) + _chunk(b"BIN\0", bytes(buffer.data))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


class _Buffer:
    """The binary chunk, with an accessor and a view for each array in it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(
        self,
        rows: Sequence[Sequence[float]],
        component: str = "f",
        target: int | None = None,
        bounds: bool = False,
    ) -> int:
        """Appends an array and returns the index of its accessor."""
        layout = struct.Struct(f"<{len(rows[0])}{component}")
        packed = b"".join(layout.pack(*row) for row in rows)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)}
        if target:
            view["target"] = target
        accessor = {
            "bufferView": len(self.views),
            "componentType": _COMPONENT_TYPES[component],
            "type": _ELEMENT_TYPES[len(rows[0])],
            "count": len(rows),
        }
        if bounds:
            # Bounds must match the stored values, which are rounded to single precision.
            columns = list(zip(*layout.iter_unpack(packed)))
            accessor |= {"min": list(map(min, columns)), "max": list(map(max, columns))}
        self.data += _padded(packed, b"\0")
        self.views.append(view)
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def _nodes(joints: Mapping[str, Joint]) -> list[Json]:
    nodes = []
    for name, joint in joints.items():
        node: Json = {"name": name, "translation": joint.offset}
        children = [index for index, other in enumerate(joints.values()) if other.parent == name]
        if children:
            node["children"] = children
        nodes.append(node)
    return nodes


def _material(material: Material) -> Json:
    return {
        "name": material.name,
        "pbrMetallicRoughness": {
            "baseColorFactor": [*material.colour, 1],
            "metallicFactor": 0,
            "roughnessFactor": material.roughness,
        },
    }


def _faces(buffer: _Buffer, faces: Sequence[Face], face_up: bool = False) -> Json:
    positions: list[Vec] = []
    normals: list[Vec] = []
    indices: list[int] = []
    for face in faces:
        first = len(positions)
        positions += face
        normals += [Vec(0, 1, 0) if face_up else normal(face)] * len(face)
        for corner in range(first + 1, len(positions) - 1):
            indices += [first, corner, corner + 1]
    return {
        "attributes": {
            "POSITION": buffer.add(positions, "f", _VERTEX_BUFFER, bounds=True),
            "NORMAL": buffer.add(normals, "f", _VERTEX_BUFFER),
        },
        "indices": buffer.add([(index,) for index in indices], "H", _INDEX_BUFFER),
    }


def _primitive(buffer: _Buffer, skeleton: Skeleton, parts: Sequence[Part]) -> Json:
    faces: list[Face] = []
    joints: list[tuple[int, ...]] = []
    for part in parts:
        faces += moved(part.faces, rest_position(skeleton, part.joint))
        joints += [(list(skeleton).index(part.joint), 0, 0, 0)] * sum(map(len, part.faces))
    primitive = _faces(buffer, faces)
    primitive["attributes"] |= {
        "JOINTS_0": buffer.add(joints, "B", _VERTEX_BUFFER),
        "WEIGHTS_0": buffer.add([(1, 0, 0, 0)] * len(joints), "f", _VERTEX_BUFFER),
    }
    return primitive


def _skin(buffer: _Buffer, skeleton: Skeleton) -> Json:
    unrotated = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)  # the first three columns
    matrices = [(*unrotated, *-rest_position(skeleton, name), 1) for name in skeleton]
    return {
        "skeleton": 0,
        "joints": list(range(len(skeleton))),
        "inverseBindMatrices": buffer.add(matrices),
    }


def _animation(buffer: _Buffer, skeleton: Skeleton, clip: Clip) -> Json:
    steps = len(clip.poses) - 1
    times = buffer.add([(clip.seconds * step / steps,) for step in range(steps + 1)], bounds=True)
    samplers: list[Json] = []
    channels: list[Json] = []

    def add_channel(node: int, path: str, keys: Sequence[Sequence[float]]) -> None:
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        samplers.append({"input": times, "output": buffer.add(keys), "interpolation": "LINEAR"})

    for node, (name, joint) in enumerate(skeleton.items()):
        positions, rotations = zip(*(pose.local(name) for pose in clip.poses))
        continuous = accumulate(rotations, _nearer)
        add_channel(node, "rotation", list(continuous))
        if any((position - joint.offset).length() > 1e-6 for position in positions):
            add_channel(node, "translation", positions)
    return {"name": clip.name, "samplers": samplers, "channels": channels}


def _rigid_animation(buffer: _Buffer, nodes: Sequence[str], clip: RigidClip) -> Json:
    phases = [frame / clip.frames for frame in range(clip.frames + 1)]
    times = buffer.add([(frame / 30,) for frame in range(clip.frames + 1)], bounds=True)
    samplers = [
        {"input": times, "output": buffer.add([value_at(phase) for phase in phases])}
        for value_at in clip.tracks.values()
    ]
    channels = [
        {"sampler": index, "target": {"node": nodes.index(node), "path": path}}
        for index, (node, path) in enumerate(clip.tracks)
    ]
    return {"name": clip.name, "samplers": samplers, "channels": channels}


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data
