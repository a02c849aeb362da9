"""Makes the cameras, and the markers that cut between them."""

from typing import Any

import bpy
import numpy

from .data import CAMERA_KEY, Entry, Export
from .keys import set_keys

SHARPEST_F_STOP = 1000


def _make_camera(name: str, keys: Any, manifest: Entry) -> Any:
    lens = bpy.data.cameras.new(name)
    lens.sensor_fit = "VERTICAL"
    lens.sensor_height = manifest["sensorHeight"]
    lens.clip_end = manifest["farthest"]
    frames = numpy.arange(len(keys))
    holds = numpy.roll(keys["is_cut"], -1)
    set_keys(lens, "lens", frames, keys["focal_length"], holds)
    if keys["f_stop"].any():
        lens.dof.use_dof = True
        set_keys(lens.dof, "focus_distance", frames, keys["focus_distance"], holds)
        f_stops = numpy.where(keys["f_stop"] > 0, keys["f_stop"], SHARPEST_F_STOP)
        set_keys(lens.dof, "aperture_fstop", frames, f_stops, holds)

    # A quaternion and its negative are one rotation. The nearer one interpolates the short way.
    rotations = keys["rotation"].copy()
    is_flipped = (rotations[1:] * rotations[:-1]).sum(axis=1) < 0
    rotations[1:] *= numpy.cumprod(numpy.where(is_flipped, -1, 1))[:, None]
    camera = bpy.data.objects.new(name, lens)
    camera.rotation_mode = "QUATERNION"
    set_keys(camera, "location", frames, keys["position"], holds)
    set_keys(camera, "rotation_quaternion", frames, rotations, holds)
    return camera


def _set_motion_blur(scene: Any, cuts: list[Entry]) -> None:
    """The shutter opens on the frame, so that an instance keeps one pose while it is open."""
    shutters = [cut["shutter"] for cut in cuts]
    scene.render.use_motion_blur = any(shutters)
    settings = scene.cycles if bpy.app.version < (4, 2) else scene.render
    settings.motion_blur_position = "START"
    if any(shutters):
        frames = [cut["frame"] for cut in cuts]
        shutters = [min(shutter, 0.95) for shutter in shutters]
        set_keys(scene.render, "motion_blur_shutter", frames, shutters, holds=True)


def make_cameras(export: Export, scene: Any) -> list[Any]:
    manifest = export.manifest
    names, cuts = manifest["cameras"], manifest["cuts"]
    if not names:
        return []
    keys = export.records("data/cameras.bin", CAMERA_KEY).reshape(-1, len(names))
    cameras = [_make_camera(name, keys[:, number], manifest) for number, name in enumerate(names)]
    scene.camera = cameras[cuts[0]["camera"]]
    for cut in cuts if len(cuts) > 1 else []:
        marker = scene.timeline_markers.new(names[cut["camera"]], frame=cut["frame"])
        marker.camera = cameras[cut["camera"]]
    _set_motion_blur(scene, cuts)
    return cameras
