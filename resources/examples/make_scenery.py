"""Writes the piece of scenery that the output is named after, as a glTF 2.0 binary."""

import argparse
import math
import random
from collections.abc import Callable
from pathlib import Path

import glb
from rig import Joint
from shapes import Face, Material, Part, Ring, box, loft, moved, turned
from vectors import Vec, X, Y, Z

Piece = tuple[Material, list[Face]]

BARK = Material("bark", (0.11, 0.07, 0.04))
PALE_BARK = Material("pale bark", (0.55, 0.53, 0.46))
LEAVES = Material("leaves", (0.085, 0.19, 0.035))
LIGHT_LEAVES = Material("light leaves", (0.15, 0.27, 0.045))
YELLOW_LEAVES = Material("yellow leaves", (0.26, 0.32, 0.05))
NEEDLES = Material("needles", (0.035, 0.115, 0.05))
LIGHT_NEEDLES = Material("light needles", (0.055, 0.155, 0.06))
BLADES = Material("blades", (0.23, 0.37, 0.09), faces_up=True)
DRY_BLADES = Material("dry blades", (0.38, 0.45, 0.14), faces_up=True)
PETALS = Material("petals", (0.85, 0.8, 0.55))
STONE = Material("stone", (0.25, 0.24, 0.22), 0.8)
DARK_STONE = Material("dark stone", (0.17, 0.165, 0.16), 0.8)
TIMBER = Material("timber", (0.22, 0.15, 0.085))


def ragged_ring(rng: random.Random, sides: int, y: float, radius: float, jitter: float) -> Ring:
    start = rng.uniform(0, 0.4)
    corners = []
    for corner in range(sides):
        angle = start + math.tau * corner / sides
        reach = radius * (1 + jitter * rng.uniform(-1, 1))
        rise = radius * jitter * rng.uniform(-0.6, 0.6)
        corners.append(Vec(-math.sin(angle) * reach, y + rise, -math.cos(angle) * reach))
    return corners


def triangles(faces: list[Face]) -> list[Face]:
    """Splits each face, so that a twisted one shows as two facets."""
    return [(face[0], face[n], face[n + 1]) for face in faces for n in range(1, len(face) - 1)]


def lump(rng: random.Random, centre: Vec, radius: float, flatness: float = 0.8) -> list[Face]:
    """An irregular ball."""
    rings = [
        ragged_ring(rng, 6, radius * flatness * height, radius * width, 0.16)
        for height, width in ((-0.6, 0.75), (0.0, 1.0), (0.65, 0.7))
    ]
    pole = Y * (radius * flatness)
    faces = triangles(loft([-pole], *rings, [pole]))
    return moved(turned(faces, Y, rng.uniform(0, 360)), centre)


def trunk(rng: random.Random, radius: float, height: float) -> list[Face]:
    sections = ((0.0, 1.5), (0.15 * height, 1.0), (height, 0.6))
    return loft(*(ragged_ring(rng, 5, y, radius * width, 0.05) for y, width in sections))


def broadleaf(rng: random.Random, bark: Material, width: float, height: float) -> list[Piece]:
    pieces = [(bark, trunk(rng, 0.1 * width, 0.62 * height))]
    shades = (LEAVES, LIGHT_LEAVES) if bark is BARK else (LIGHT_LEAVES, YELLOW_LEAVES)
    for number in range(5):
        angle = math.tau * number / 5 + rng.uniform(-0.3, 0.3)
        out = Vec(math.sin(angle), 0, math.cos(angle)) * (0.58 * width)
        centre = out + Y * (height * rng.uniform(0.46, 0.66))
        pieces.append((shades[number % 2], lump(rng, centre, width * rng.uniform(0.48, 0.6))))
    pieces.append((shades[1], lump(rng, Y * (height - 0.62 * width), 0.7 * width, 0.9)))
    return pieces


def pine(rng: random.Random) -> list[Piece]:
    pieces = [(BARK, trunk(rng, 0.22, 3))]
    for tier in range(5):
        bottom = 1.9 + 1.55 * tier
        skirt = ragged_ring(rng, 7, bottom, 2.3 - 0.38 * tier, 0.13)
        cone = loft([Y * (bottom + 0.5)], skirt, [Y * (bottom + 2.9)])
        pieces.append(((NEEDLES, LIGHT_NEEDLES)[tier % 2], turned(cone, Y, 25 * tier)))
    return pieces


def bush(rng: random.Random) -> list[Piece]:
    return [
        (LEAVES, lump(rng, Vec(0.45, 0.42, 0.1), 0.6)),
        (LIGHT_LEAVES, lump(rng, Vec(-0.15, 0.6, 0), 0.78)),
        (LEAVES, lump(rng, Vec(-0.3, 0.35, -0.55), 0.5)),
    ]


def rock(rng: random.Random) -> list[Piece]:
    return [
        (STONE, lump(rng, Vec(0, 0.3, 0), 0.85, 0.75)),
        (DARK_STONE, lump(rng, Vec(0.75, 0.1, 0.35), 0.4, 0.7)),
    ]


def tuft(rng: random.Random, flowers: int = 0) -> list[Piece]:
    pieces: list[Piece] = []
    for number in range(9):
        height, out = rng.uniform(0.2, 0.42), rng.uniform(0.02, 0.2)
        top = Vec(0, height, out + rng.uniform(0.08, 0.2))
        blade: list[Face] = [(Vec(0.045, 0, out), Vec(-0.045, 0, out), top)]
        heading = 40 * number + rng.uniform(-15, 15)
        pieces.append((DRY_BLADES if number % 4 == 0 else BLADES, turned(blade, Y, heading)))
        if number < flowers:
            bloom = loft(ragged_ring(rng, 4, 0, 0.035, 0), [Y * 0.02])
            pieces.append((PETALS, turned(moved(bloom, top), Y, heading)))
    return pieces


def fence(rng: random.Random) -> list[Piece]:
    """A post and two rails, 2.5 m long along Z."""
    pieces = [(TIMBER, box(0.065, -0.15, 1.2, -1.25, -1.12))]
    for height in (0.45, 0.92):
        rail = turned(box(0.025, -0.055, 0.055, -1.25, 1.25), X, rng.uniform(-1, 1))
        pieces.append((TIMBER, moved(rail, Y * height)))
    return pieces


def wall(rng: random.Random) -> list[Piece]:
    """Three courses of dry stone, 2.4 m long along Z."""
    pieces: list[Piece] = []
    for course, stones in enumerate((3, 4, 5)):
        length = 2.4 / stones
        for stone in range(stones):
            half_width = 0.33 - 0.05 * course + rng.uniform(-0.03, 0.03)
            top = 0.32 + rng.uniform(0, 0.07)
            end = length / 2 - 0.01
            block = box(half_width, -0.15 * (course == 0), top, -end, end)
            place = Y * (0.32 * course) + Z * (length * (stone + 0.5) - 1.2)
            faces = moved(turned(block, Y, rng.uniform(-3, 3)), place)
            pieces.append((rng.choice((STONE, STONE, DARK_STONE)), faces))
    return pieces


MAKERS: dict[str, Callable[[random.Random], list[Piece]]] = {
    "oak": lambda rng: broadleaf(rng, BARK, 3.3, 8.5),
    "birch": lambda rng: broadleaf(rng, PALE_BARK, 2.0, 8),
    "pine": pine,
    "bush": bush,
    "rock": rock,
    "tuft": tuft,
    "flowers": lambda rng: tuft(rng, flowers=4),
    "fence": fence,
    "wall": wall,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="NAME.glb")
    output = parser.parse_args().output
    faces: dict[Material, list[Face]] = {}
    for material, own in MAKERS[output.stem](random.Random(output.stem)):
        faces.setdefault(material, []).extend(own)
    parts = [Part(output.stem, material, own) for material, own in faces.items()]
    output.write_bytes(glb.encode_rigid({output.stem: Joint(None, Vec())}, parts))


if __name__ == "__main__":
    main()
