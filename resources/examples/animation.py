"""Smooth curves through keys, and clips baked from them."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rig import Pose
from vectors import Vec


class Clip(NamedTuple):
    name: str
    seconds: float
    poses: Sequence[Pose]  # evenly spaced, including both ends


Tracks = dict[tuple[str, str], Callable[[float], Sequence[float]]]


class RigidClip(NamedTuple):
    name: str
    frames: int  # at 30 a second
    tracks: Tracks  # by node and glTF path, the value at a phase


def bake(name: str, seconds: float, steps: int, pose_at: Callable[[float], Pose]) -> Clip:
    """A clip that plays once. `pose_at` takes the phase, from 0 to 1."""
    return Clip(name, seconds, [pose_at(step / steps) for step in range(steps + 1)])


def bake_loop(name: str, seconds: float, steps: int, pose_at: Callable[[float], Pose]) -> Clip:
    """A clip that ends on exactly its first pose."""
    poses = [pose_at(step / steps) for step in range(steps)]
    return Clip(name, seconds, [*poses, poses[0]])


def curve(keys: Mapping[float, float], time: float) -> float:
    """A cubic through keys in time order. It eases at both ends and never overshoots a key."""
    times, values = list(keys), list(keys.values())
    if time <= times[0]:
        return values[0]
    if time >= times[-1]:
        return values[-1]

    def slope(key: int) -> float:
        if key in (0, len(times) - 1):
            return 0.0
        before = (values[key] - values[key - 1]) / (times[key] - times[key - 1])
        after = (values[key + 1] - values[key]) / (times[key + 1] - times[key])
        return 2 * before * after / (before + after) if before * after > 0 else 0.0

    key = bisect_right(times, time) - 1
    span = times[key + 1] - times[key]
    t = (time - times[key]) / span
    eased = values[key] + (values[key + 1] - values[key]) * t * t * (3 - 2 * t)
    return eased + span * t * (1 - t) * (slope(key) * (1 - t) - slope(key + 1) * t)


def path(keys: Mapping[float, Vec], time: float) -> Vec:
    """A `curve` for each axis."""
    return Vec(*(curve({t: key[axis] for t, key in keys.items()}, time) for axis in range(3)))
