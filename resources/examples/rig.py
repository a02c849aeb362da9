"""Skeletons, and poses of them with two-bone inverse kinematics."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from vectors import Quat, Transform, Vec


class Joint(NamedTuple):
    parent: str | None
    offset: Vec  # metres from the parent; no joint is rotated at rest


Skeleton = Mapping[str, Joint]  # by name, parents before their children


def rest_position(skeleton: Skeleton, name: str) -> Vec:
    parent, offset = skeleton[name]
    return rest_position(skeleton, parent) + offset if parent else offset


class Pose:
    """Joint transforms in model space. A joint that is not placed follows its parent."""

    def __init__(self, skeleton: Skeleton) -> None:
        self._skeleton = skeleton
        self._placed: dict[str, Transform] = {}

    def __getitem__(self, name: str) -> Transform:
        if name in self._placed:
            return self._placed[name]
        return self._parent(name) @ Transform(self._skeleton[name].offset)

    def __setitem__(self, name: str, transform: Transform) -> None:
        self._placed[name] = transform

    def local(self, name: str) -> Transform:
        return self._parent(name).inverse() @ self[name]

    def turn(self, name: str, rotation: Quat) -> None:
        self[name] = Transform(self[name].position, rotation)

    def reach(self, upper: str, lower: str, end: Vec, target: Vec, front: Vec, bend: int) -> None:
        """Bends a limb that hangs along -Y at rest so that `end`, on `lower`, meets `target`.

        The limb's +Z side faces `front`. `bend` is 1 if the middle joint juts that way (a knee)
        and -1 if it juts the other (an elbow). A target out of reach leaves the limb straight.
        """
        first, second = self._skeleton[lower].offset.length(), end.length()
        span = target - self[upper].position
        axis = span.unit()
        front = front.across(axis).unit()
        hinge = front.cross(axis)

        distance = min(span.length(), first + second)
        along = (first**2 - second**2 + distance**2) / (2 * distance)
        middle = axis * along + front * (bend * math.sqrt(max(first**2 - along**2, 0.0)))
        for name, bone in ((upper, middle), (lower, axis * distance - middle)):
            up = -bone.unit()
            self.turn(name, Quat.from_axes(up, hinge.cross(up)))

    def _parent(self, name: str) -> Transform:
        parent = self._skeleton[name].parent
        return self[parent] if parent else Transform()
