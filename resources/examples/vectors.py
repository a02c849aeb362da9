"""Vectors, rotations and rigid transforms. Right-handed, Y up; angles are in degrees."""

from __future__ import annotations

import math
from typing import NamedTuple


class Vec(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:  # type: ignore[override]
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, scale: float) -> Vec:  # type: ignore[override]
        return Vec(self.x * scale, self.y * scale, self.z * scale)

    def __neg__(self) -> Vec:
        return self * -1.0

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1.0 / self.length())

    def across(self, axis: Vec) -> Vec:
        """The part of this vector at right angles to a unit axis."""
        return self - axis * self.dot(axis)


X, Y, Z = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)


class Quat(NamedTuple):
    """A unit quaternion, in glTF's component order. `a @ b` turns by b, then by a."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0

    @staticmethod
    def about(axis: Vec, degrees: float) -> Quat:
        half = math.radians(degrees) / 2
        return Quat(*(axis * math.sin(half)), math.cos(half))

    @staticmethod
    def from_axes(y: Vec, z: Vec) -> Quat:
        """The rotation that takes Y and Z to two perpendicular unit vectors."""
        x = y.cross(z)
        # Each row is the answer times one of its components; the longest is the most accurate.
        rows = (
            (1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y),
            (x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z),
            (z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x),
            (y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z),
        )
        row = max(rows, key=lambda row: math.hypot(*row))
        return Quat(*(part / math.hypot(*row) for part in row))

    def __matmul__(self, other: Quat) -> Quat:
        a, b = Vec(*self[:3]), Vec(*other[:3])
        return Quat(*(b * self.w + a * other.w + a.cross(b)), self.w * other.w - a.dot(b))

    def inverse(self) -> Quat:
        return Quat(-self.x, -self.y, -self.z, self.w)

    def rotate(self, vector: Vec) -> Vec:
        axis = Vec(*self[:3])
        return vector + axis.cross(axis.cross(vector) + vector * self.w) * 2

    def nearest_to(self, other: Quat) -> Quat:
        """The same rotation, signed so that a blend with `other` takes the short way round."""
        if sum(a * b for a, b in zip(self, other)) >= 0:
            return self
        return Quat(*(-part for part in self))


class Transform(NamedTuple):
    """A rotation followed by a translation. `a @ b` applies b, then a."""

    position: Vec = Vec()
    rotation: Quat = Quat()

    def __matmul__(self, other: Transform) -> Transform:
        return Transform(self.apply(other.position), self.rotation @ other.rotation)

    def inverse(self) -> Transform:
        back = self.rotation.inverse()
        return Transform(back.rotate(-self.position), back)

    def apply(self, point: Vec) -> Vec:
        return self.position + self.rotation.rotate(point)

    def blend(self, other: Transform, amount: float) -> Transform:
        target = other.rotation.nearest_to(self.rotation)
        mixed = [a + (b - a) * amount for a, b in zip(self.rotation, target)]
        return Transform(
            self.position + (other.position - self.position) * amount,
            Quat(*(part / math.hypot(*mixed) for part in mixed)),
        )
