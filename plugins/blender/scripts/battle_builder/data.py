"""Reads the files of an export. Their space is Y up, in metres."""

import json
from pathlib import Path
from typing import Any

import bpy
import numpy

# An object of the manifest, and its reference to an offset and a length in data/arrays.bin.
Entry = dict[str, Any]
Reference = list[int]

INTEGER = numpy.dtype("<i4")
VECTOR2 = numpy.dtype(("<f4", 2))
VECTOR3 = numpy.dtype(("<f4", 3))
VECTOR4 = numpy.dtype(("<f4", 4))
PLACE = [("position", VECTOR3), ("angles", VECTOR3), ("size", VECTOR3)]

SCENERY_ITEM = numpy.dtype([*PLACE, ("tint", VECTOR3)])
PROP_KEY = numpy.dtype([("frame", INTEGER), ("prop", INTEGER), ("shape", INTEGER), *PLACE])
CAMERA_KEY = numpy.dtype([
    ("position", VECTOR3), ("rotation", VECTOR4),
    ("focal_length", "<f4"), ("focus_distance", "<f4"), ("f_stop", "<f4"), ("is_cut", INTEGER),
])
CROWD_POINT = numpy.dtype([
    ("unit", INTEGER), ("piece", INTEGER), ("size", VECTOR3), ("team", VECTOR3), ("tint", VECTOR3),
])
WEIGHT = numpy.dtype([("vertex", INTEGER), ("bone", INTEGER), ("weight", "<f4")])
VECTOR_KEY = numpy.dtype([("frame", INTEGER), ("value", VECTOR3)])
ROTATION_KEY = numpy.dtype([("frame", INTEGER), ("value", VECTOR4)])  # x, y, z, w.


class Export:
    """The manifest, the arrays and the images in an export's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest: Entry = json.loads((folder / "battle.json").read_bytes())
        self._arrays = (folder / "data" / "arrays.bin").read_bytes()
        self._images: dict[tuple[str, bool], Any] = {}

    def array(self, reference: Reference, layout: Any) -> Any:
        offset, length = reference
        return numpy.frombuffer(self._arrays, layout, length // layout.itemsize, offset)

    def records(self, name: str, layout: Any) -> Any:
        return numpy.frombuffer((self.folder / name).read_bytes(), layout)

    def image(self, name: str, is_data: bool) -> Any:
        """Loads an image once, and packs it, so that a saved file holds it."""
        if (name, is_data) not in self._images:
            image = bpy.data.images.load(str(self.folder / name))
            if is_data:
                image.colorspace_settings.name = "Non-Color"
            image.alpha_mode = "CHANNEL_PACKED"
            image.pack()
            image.filepath_raw = "//" + name
            self._images[name, is_data] = image
        return self._images[name, is_data]


def linear(color: list[float]) -> tuple[float, ...]:
    """Converts an sRGB colour to a linear one with an alpha of 1."""
    return (*(channel ** 2.2 for channel in color), 1.0)
