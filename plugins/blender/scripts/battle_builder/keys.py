"""Keys properties from arrays."""

from typing import Any

import bpy
import numpy


def _new_curve(owner: Any, path: str, index: int) -> Any:
    animation = owner.animation_data or owner.animation_data_create()
    animation.action = animation.action or bpy.data.actions.new(owner.name)
    if bpy.app.version < (4, 4):
        return animation.action.fcurves.new(path, index=index)
    return animation.action.fcurve_ensure_for_datablock(owner, path, index=index)


def set_keys(target: Any, name: str, frames: Any, values: Any, holds: Any = False) -> None:
    """Keys each component of a property that changes, and only sets the others.

    `holds` says of each key, or of all, whether its value stays until the next instead of gliding.
    """
    values = numpy.asarray(values, "f4")
    setattr(target, name, values[0].tolist())
    modes = bpy.types.Keyframe.bl_rna.properties["interpolation"].enum_items
    interpolations = numpy.where(
        numpy.broadcast_to(holds, len(values)), modes["CONSTANT"].value, modes["LINEAR"].value)
    for index, column in enumerate(values.reshape(len(values), -1).T):
        if numpy.ptp(column) > 0:
            curve = _new_curve(target.id_data, target.path_from_id(name), index)
            curve.keyframe_points.add(len(column))
            points = numpy.column_stack([frames, column]).astype("f4")
            curve.keyframe_points.foreach_set("co", points.ravel())
            curve.keyframe_points.foreach_set("interpolation", interpolations.tolist())
            curve.update()
