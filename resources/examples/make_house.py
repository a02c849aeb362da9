"""Writes the plain house from which the example structure is cut, as a glTF 2.0 binary."""

import argparse
from itertools import pairwise, product
from pathlib import Path

import glb
from rig import Joint
from shapes import Face, Material, Part, moved, solid
from vectors import Vec

PLASTER = Material("plaster", (0.72, 0.64, 0.5))
PLINTH = Material("plinth", (0.25, 0.24, 0.22))
INSIDE = Material("inside", (0.17, 0.15, 0.13))
BOARDS = Material("boards", (0.3, 0.17, 0.08))
TRIM = Material("trim", (0.85, 0.85, 0.8))
TILES = Material("tiles", (0.23, 0.1, 0.065))
BRICK = Material("brick", (0.36, 0.15, 0.09))

HALF_WIDTH, HALF_DEPTH, WALL = 4.5, 3.5, 0.3
STOREY, SLAB, EAVES, RIDGE = 3.0, 0.2, 6.0, 8.3

Span = tuple[float, float]
Box = tuple[Span, Span, Span]


def holes() -> list[Box]:
    """The two rooms, and the windows and the door that are cut through to them."""
    x, z = HALF_WIDTH - WALL, HALF_DEPTH - WALL
    found: list[Box] = [((-0.6, 0.6), (SLAB, 2.3), (0, 9))]
    for floor in (0, STOREY):
        found.append(((-x, x), (max(floor, SLAB), floor + STOREY - SLAB), (-z, z)))
        height = (floor + 1.1, floor + 2.3)
        found += [((left, left + 1.2), height, (-9, 9)) for left in (-3.6, 2.4)]
        found += [((-9, 9), height, (back, back + 1.2)) for back in (-2.3, 1.1)]
    found.append(((-0.6, 0.6), (STOREY + 1.1, STOREY + 2.3), (-9, 9)))
    return found


def walls() -> dict[Material, list[Face]]:
    """One closed shell: the faces between the solid and the empty cells of a grid."""
    whole: Box = ((-HALF_WIDTH, HALF_WIDTH), (0, EAVES), (-HALF_DEPTH, HALF_DEPTH))
    lines = [
        sorted({end for each in (whole, *holes()) for end in each[axis] if low <= end <= high})
        for axis, (low, high) in enumerate(whole)
    ]

    def within(space: Box, point: list[float]) -> bool:
        return all(low < at < high for at, (low, high) in zip(point, space))

    def is_solid(point: list[float]) -> bool:
        return within(whole, point) and not any(within(hole, point) for hole in holes())

    faces: dict[Material, list[Face]] = {}
    for cell in product(*(list(pairwise(each)) for each in lines)):
        for axis, side in product(range(3), (0, 1)):
            centre = [sum(span) / 2 for span in cell]
            beyond = [
                *centre[:axis],
                cell[axis][side] + (0.01 if side else -0.01),
                *centre[axis + 1 :],
            ]
            if not is_solid(centre) or is_solid(beyond):
                continue
            if not within(whole, beyond):
                material = PLINTH if centre[1] < SLAB else TRIM if 2.8 < centre[1] < 3 else PLASTER
            elif max(abs(beyond[0]) - HALF_WIDTH, abs(beyond[2]) - HALF_DEPTH) > -WALL:
                material = TRIM
            else:
                material = BOARDS if axis == 1 else INSIDE
            corners = []
            for u, v in ((0, 0), (1, 0), (1, 1), (0, 1)):
                ends = {axis: side, (axis + 1) % 3: u, (axis + 2) % 3: v}
                corners.append(Vec(*(cell[each][ends[each]] for each in range(3))))
            faces.setdefault(material, []).append(corners if side else corners[::-1])
    return faces


def prism(outline: list[tuple[float, float]], half_length: float) -> list[Face]:
    """An outline of (z, y), drawn out along X."""
    return solid(*([Vec(x, y, z) for z, y in outline] for x in (-half_length, half_length)))


def parts() -> list[Part]:
    pitch = (RIDGE - EAVES) / (HALF_DEPTH + 0.5)
    loft = prism(
        [(HALF_DEPTH, EAVES), (-HALF_DEPTH, EAVES), (0, EAVES + pitch * HALF_DEPTH)], HALF_WIDTH
    )
    slopes = []
    for way in (1, -1):
        edge = way * (HALF_DEPTH + 0.4)
        outline = [
            (edge, EAVES),
            (way * (HALF_DEPTH + 0.001), EAVES),
            (way * 0.001, EAVES + pitch * HALF_DEPTH),
        ]
        outline += [(way * 0.001, RIDGE), (edge, EAVES + 0.06)]
        slopes += prism(outline[::way], HALF_WIDTH + 0.4)
    stack = [
        (z, RIDGE + z * (RIDGE - EAVES - 0.06) / (HALF_DEPTH + 0.4) + 0.001) for z in (-0.6, -1.3)
    ]
    stack += [(-1.3, 9), (-0.6, 9)]
    return [
        *(Part("Walls", material, faces) for material, faces in walls().items()),
        Part("Roof", PLASTER, loft),
        Part("Roof", TILES, slopes),
        Part("Chimney", BRICK, moved(prism(stack, 0.4), Vec(2.8, 0, 0))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    nodes = {name: Joint(None, Vec(0, 0, 0)) for name in ("Walls", "Roof", "Chimney")}
    parser.parse_args().output.write_bytes(glb.encode_rigid(nodes, parts()))


if __name__ == "__main__":
    main()
