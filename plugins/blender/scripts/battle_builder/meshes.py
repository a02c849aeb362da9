"""Makes the meshes of an export."""

from typing import Any

import bpy
import numpy

from .data import INTEGER, VECTOR2, VECTOR3, Export
from .materials import make_material


def set_positions(mesh: Any, positions: Any) -> None:
    mesh.vertices.foreach_set("co", numpy.ravel(positions))


def set_attribute(mesh: Any, name: str, values: Any) -> None:
    """Gives each vertex a number or a vector."""
    is_vector = values.ndim == 2
    kind = "FLOAT_VECTOR" if is_vector else "INT" if values.dtype.kind == "i" else "FLOAT"
    attribute = mesh.attributes.new(name, kind, "POINT")
    flat = numpy.ascontiguousarray(values, "i4" if kind == "INT" else "f4").ravel()
    attribute.data.foreach_set("vector" if is_vector else "value", flat)


def _keep_normals(mesh: Any, normals: Any) -> None:
    """Sets the normals of a mesh whose shape does not give them, such as grass, which faces up."""
    if len(normals) != len(mesh.vertices):
        return
    derived = numpy.empty(normals.shape, "f4")
    mesh.vertices.foreach_get("normal", derived.ravel())
    if numpy.mean(numpy.sum(derived * normals, axis=1)) < 0.9:
        if bpy.app.version < (4, 1):
            mesh.use_auto_smooth = True
        mesh.normals_split_custom_set_from_vertices(normals.tolist())


class Meshes:
    """Makes each mesh and each material once, when it is first asked for."""

    def __init__(self, export: Export) -> None:
        self._export = export
        self._meshes: dict[int, Any] = {}
        self._materials: dict[tuple[int, bool], Any] = {}

    def __getitem__(self, number: int) -> Any:
        if number not in self._meshes:
            self._meshes[number] = self._make(number)
        return self._meshes[number]

    def _material(self, number: int, has_colors: bool) -> Any:
        if (number, has_colors) not in self._materials:
            entry = self._export.manifest["materials"][number]
            self._materials[number, has_colors] = make_material(self._export, entry, has_colors)
        return self._materials[number, has_colors]

    def _make(self, number: int) -> Any:
        entry = self._export.manifest["meshes"][number]
        positions = self._export.array(entry["positions"], VECTOR3)
        indices = self._export.array(entry["indices"], INTEGER)
        uvs = self._export.array(entry["uvs"], VECTOR2)
        colors = self._export.array(entry["colors"], VECTOR3)
        faces = len(indices) // 3

        mesh = bpy.data.meshes.new(entry["name"])
        mesh.vertices.add(len(positions))
        mesh.loops.add(len(indices))
        mesh.polygons.add(faces)
        set_positions(mesh, positions)
        mesh.loops.foreach_set("vertex_index", indices)
        mesh.polygons.foreach_set("loop_start", numpy.arange(0, len(indices), 3, "i4"))
        if bpy.app.version < (3, 6):
            mesh.polygons.foreach_set("loop_total", numpy.full(faces, 3, "i4"))
        # The vertices are already split where the surface has a crease.
        mesh.polygons.foreach_set("use_smooth", numpy.full(faces, True))
        slots = self._export.array(entry["materialOfFace"], INTEGER)
        mesh.polygons.foreach_set("material_index", slots)
        for material in entry["materials"]:
            mesh.materials.append(self._material(material, len(colors) > 0))
        if len(uvs):
            flipped = (uvs[indices] * (1, -1) + (0, 1)).astype("f4")
            mesh.uv_layers.new().data.foreach_set("uv", flipped.ravel())
        if len(colors):
            set_attribute(mesh, "Color", colors)
        mesh.update(calc_edges=True)
        if "normals" in entry:
            _keep_normals(mesh, self._export.array(entry["normals"], VECTOR3))
        return mesh
