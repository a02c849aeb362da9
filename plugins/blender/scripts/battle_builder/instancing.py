"""Shows the crowd, the scenery and the props as instances on points, through geometry nodes."""

from typing import Any, Iterable

import bpy
import numpy

from .data import CROWD_POINT, PROP_KEY, SCENERY_ITEM, VECTOR3, Export
from .meshes import Meshes, set_attribute, set_positions
from .nodes import Tree


class GeometryTree(Tree):
    """A modifier's tree, which starts from the object's own points."""

    def __init__(self, name: str) -> None:
        super().__init__(bpy.data.node_groups.new(name, "GeometryNodeTree"))
        if bpy.app.version < (4, 0):
            self.tree.inputs.new("NodeSocketGeometry", "Geometry")
            self.tree.outputs.new("NodeSocketGeometry", "Geometry")
        else:
            for side in ("INPUT", "OUTPUT"):
                self.tree.interface.new_socket(
                    "Geometry", in_out=side, socket_type="NodeSocketGeometry")
        self.points = self.value("NodeGroupInput", {})

    def attribute(self, name: str, data_type: str = "FLOAT_VECTOR") -> Any:
        return self.value("GeometryNodeInputNamedAttribute", {"Name": name}, data_type=data_type)

    def frame(self, frames: int) -> Any:
        """The scene's frame, held within the export. Motion blur gives it a fraction."""
        now = self.add("GeometryNodeInputSceneTime", {}).outputs["Frame"]
        return self.math("MINIMUM", self.math("MAXIMUM", now, 0), frames - 1)

    def end_with_instances(self, points: Any, collection: Any, inputs: dict[str, Any]) -> None:
        shapes = self.value("GeometryNodeCollectionInfo", {
            "Collection": collection, "Separate Children": True, "Reset Children": True})
        instances = self.value("GeometryNodeInstanceOnPoints", {
            "Points": points, "Instance": shapes, "Pick Instance": True, **inputs})
        self.add("NodeGroupOutput", {0: instances})


def _collection_of(name: str, meshes: Iterable[Any]) -> Any:
    """The collection is in no scene. Geometry nodes number its objects in order of name."""
    collection = bpy.data.collections.new(name)
    for number, mesh in enumerate(meshes):
        collection.objects.link(bpy.data.objects.new(f"{name} {number:06}", mesh))
    return collection


def _points_object(name: str, tree: Tree, positions: Any, **attributes: Any) -> Any:
    mesh = bpy.data.meshes.new(name)
    mesh.vertices.add(len(positions))
    set_positions(mesh, positions)
    for key, values in attributes.items():
        set_attribute(mesh, key, values)
    made = bpy.data.objects.new(name, mesh)
    made.modifiers.new("Instances", "NODES").node_group = tree.tree
    return made


def _crowd_tree(export: Export, poses: Any, count: int) -> Tree:
    """Each point has a column in two images, whose rows from the top are the frames."""
    frames = export.manifest["frames"]
    tree = GeometryTree("Crowd")
    now = tree.frame(frames)
    column = tree.math("MULTIPLY_ADD", tree.attribute("column", "INT"), 1 / count, 0.5 / count)

    def sample(name: str, frame: Any) -> Any:
        row = tree.math("MULTIPLY_ADD", frame, -1 / frames, 1 - 0.5 / frames)
        inputs = {"Image": export.image(name, is_data=True), "Vector": tree.vector(column, row, 0)}
        return tree.add("GeometryNodeImageTexture", inputs, interpolation="Closest").outputs

    place = sample("data/places.exr", tree.math("FLOOR", now))
    next_place = sample("data/places.exr", tree.math("CEIL", now))
    turn = sample("data/turns.exr", tree.math("FLOOR", now))
    # A unit that a key has moved far does not glide there.
    step = tree.vector_math("DISTANCE", place["Color"], next_place["Color"])
    share = tree.math("MULTIPLY", tree.math("FRACT", now), tree.math("LESS_THAN", step, 10))
    position = tree.mix(place["Color"], next_place["Color"], share)
    is_piece = tree.math("MINIMUM", tree.attribute("piece", "INT"), 1)
    growth = tree.mix(tree.vector(1, turn["Alpha"], 1), turn["Alpha"], is_piece)
    light = tree.math("POWER", tree.math("SUBTRACT", 1, tree.math("FRACT", place["Alpha"])), 2.2)
    dimming = tree.vector_math("SUBTRACT", (1, 1, 1), tree.product(tree.attribute("tint"), light))
    points = tree.value("GeometryNodeSetPosition", {"Geometry": tree.points, "Position": position})
    points = tree.value(
        "GeometryNodeStoreNamedAttribute",
        {"Geometry": points, "Name": "dimming", "Value": dimming}, data_type="FLOAT_VECTOR")
    tree.end_with_instances(points, poses, {
        "Selection": tree.math("GREATER_THAN", place["Alpha"], -0.5),
        "Instance Index": tree.math("FLOOR", place["Alpha"]),
        "Rotation": tree.product(turn["Color"], (1, 1, 1)),
        "Scale": tree.product(tree.attribute("size"), growth),
    })
    return tree


def make_crowd(export: Export, meshes: Meshes) -> list[Any]:
    entry = export.manifest["crowd"]
    points = export.array(entry["points"], CROWD_POINT)
    if not len(points):
        return []
    poses = [meshes[pose["mesh"]].copy() for pose in entry["poses"]]
    for mesh, pose in zip(poses, entry["poses"]):
        set_positions(mesh, export.array(pose["positions"], VECTOR3))
    tree = _crowd_tree(export, _collection_of("Pose", poses), len(points))
    columns = numpy.arange(len(points))
    attributes = {name: points[name] for name in CROWD_POINT.names}
    positions = numpy.zeros((len(points), 3), "f4")
    return [_points_object("Crowd", tree, positions, column=columns, id=columns, **attributes)]


def _rigid_inputs(tree: GeometryTree) -> dict[str, Any]:
    return {
        "Instance Index": tree.attribute("shape", "INT"),
        "Rotation": tree.attribute("angles"),
        "Scale": tree.attribute("size"),
    }


def _make_scenery(export: Export, shapes: Any) -> list[Any]:
    tree = GeometryTree("Scenery")
    tree.end_with_instances(tree.points, shapes, _rigid_inputs(tree))
    made = []
    for entry in export.manifest["scenery"]:
        items = export.array(entry["items"], SCENERY_ITEM)
        made.append(_points_object(
            entry["name"], tree, items["position"], angles=items["angles"], size=items["size"],
            shape=numpy.full(len(items), entry["shape"]), dimming=1 - items["tint"]))
        made[-1].visible_shadow = entry["castsShadows"]
    return made


def _props_tree(shapes: Any, frames: int) -> Tree:
    """Each point is one key of a prop, and shows from the frame `start` until `end`."""
    tree = GeometryTree("Props")
    now = tree.frame(frames)
    age = tree.math("SUBTRACT", now, tree.attribute("start", "INT"))
    is_current = tree.math(
        "MULTIPLY", tree.math("GREATER_THAN", age, -1e-4),
        tree.math("LESS_THAN", now, tree.math("SUBTRACT", tree.attribute("end", "INT"), 1e-2)))
    points = tree.value("GeometryNodeSetPosition", {
        "Geometry": tree.points, "Selection": is_current,
        "Offset": tree.product(tree.attribute("step"), age)})
    tree.end_with_instances(points, shapes, {"Selection": is_current, **_rigid_inputs(tree)})
    return tree


def _make_props(export: Export, shapes: Any) -> list[Any]:
    frames = export.manifest["frames"]
    keys = export.records("data/props.bin", PROP_KEY)
    keys = keys[numpy.argsort(keys["prop"], kind="stable")]
    following = numpy.roll(keys, -1)
    has_next = (following["prop"] == keys["prop"]) & (following["frame"] > keys["frame"])
    ends = numpy.where(has_next, following["frame"], frames)
    is_moving = has_next & (ends == keys["frame"] + 1)
    steps = (following["position"] - keys["position"]) * is_moving[:, None]

    tree = _props_tree(shapes, frames)
    names, group_of_prop = numpy.unique(export.manifest["groupOfProp"], return_inverse=True)
    groups = numpy.where(keys["shape"] >= 0, group_of_prop[keys["prop"]], -1)
    made = []
    for number, name in enumerate(names):
        rows = numpy.flatnonzero(groups == number)
        own = keys[rows]
        made.append(_points_object(
            str(name), tree, own["position"], angles=own["angles"], size=own["size"],
            shape=own["shape"], id=own["prop"], start=own["frame"], end=ends[rows],
            step=steps[rows]))
    return made


def make_scenery_and_props(export: Export, meshes: Meshes) -> tuple[list[Any], list[Any]]:
    shapes = _collection_of("Shape", (meshes[number] for number in export.manifest["shapes"]))
    return _make_scenery(export, shapes), _make_props(export, shapes)
