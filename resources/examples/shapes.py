"""Flat-shaded solids, made by stretching a surface over a row of rings."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from vectors import Quat, Vec

Face = Sequence[Vec]  # convex, anticlockwise seen from outside
Ring = Sequence[Vec]  # anticlockwise seen from the loft's far end; a single point makes a tip


class Material(NamedTuple):
    name: str
    colour: tuple[float, float, float]  # linear RGB
    roughness: float = 0.9
    faces_up: bool = False  # it is lit as level ground is, whichever way it lies


class Part(NamedTuple):
    """Faces that move rigidly with one joint, measured from that joint."""

    joint: str
    material: Material
    faces: Sequence[Face]


def ring(sides: int, y: float, half_width: float, half_depth: float, z: float = 0.0) -> Ring:
    """A level polygon with a flat side to the back. Four sides make a rectangle."""
    angles = [math.tau * (corner + 0.5) / sides for corner in range(sides)]
    corners = [(-math.sin(angle), -math.cos(angle)) for angle in angles]
    scale_x = half_width / max(across for across, _ in corners)
    scale_z = half_depth / max(abs(along) for _, along in corners)
    return [Vec(across * scale_x, y, z + along * scale_z) for across, along in corners]


def section(z: float, half_width: float, bottom: float, top: float) -> Ring:
    """An upright rectangle, for lofts that run along +Z."""
    left, right = half_width, -half_width
    return [Vec(right, bottom, z), Vec(left, bottom, z), Vec(left, top, z), Vec(right, top, z)]


def diamond(z: float, half_width: float, half_height: float) -> Ring:
    """An upright rhombus, for lofts that run along +Z."""
    across, up = Vec(half_width, 0, 0), Vec(0, half_height, 0)
    return [corner + Vec(0, 0, z) for corner in (across, up, -across, -up)]


def circle(sides: int, z: float, radius: float) -> Ring:
    """An upright regular polygon, for lofts that run along +Z."""
    angles = [math.tau * corner / sides for corner in range(sides)]
    return [Vec(radius * math.cos(angle), radius * math.sin(angle), z) for angle in angles]


def tip(y: float, z: float = 0.0) -> Ring:
    return [Vec(0, y, z)]


def loft(*rings: Ring, cap_start: bool = False, cap_end: bool = False) -> list[Face]:
    """Joins each ring to the next. Ends stay open unless capped, as most are hidden."""
    faces: list[Face] = []
    for near, far in pairwise(rings):
        for side in range(max(len(near), len(far))):
            faces.append(_edge(near, side) + _edge(far, side)[::-1])
    if cap_start:
        faces.append(rings[0][::-1])
    if cap_end:
        faces.append(rings[-1])
    return faces


def solid(*rings: Ring) -> list[Face]:
    return loft(*rings, cap_start=True, cap_end=True)


def box(half_width: float, bottom: float, top: float, back: float, front: float) -> list[Face]:
    return solid(section(back, half_width, bottom, top), section(front, half_width, bottom, top))


def disc(radius: float, back: float, front: float, sides: int = 20) -> list[Face]:
    """Round about Z."""
    return solid(circle(sides, back, radius), circle(sides, front, radius))


def turned(faces: list[Face], axis: Vec, degrees: float) -> list[Face]:
    turn = Quat.about(axis, degrees)
    return [[turn.rotate(point) for point in face] for face in faces]


def moved(faces: Sequence[Face], offset: Vec) -> list[Face]:
    return [[point + offset for point in face] for face in faces]


def with_mirror_image(faces: Sequence[Face]) -> list[Face]:
    """The faces, and their reflection on the other side of x = 0."""
    return [*faces, *([Vec(-x, y, z) for x, y, z in reversed(face)] for face in faces)]


def normal(face: Face) -> Vec:
    """Weighted by area, so that a slightly twisted face still shades as one facet."""
    return sum((a.cross(b) for a, b in pairwise([*face, face[0]])), Vec()).unit()


def _edge(points: Ring, side: int) -> list[Vec]:
    if len(points) == 1:
        return [points[0]]
    return [points[side], points[(side + 1) % len(points)]]
