"""Writes the example shunting locomotive as a glTF 2.0 binary.

It faces +Z. Each moving part is a node of its own, whose origin is its pivot.
"""

import argparse
from pathlib import Path

import glb
from rig import Joint
from shapes import Face, Material, Part, box, disc, loft, moved, turned, with_mirror_image
from vectors import Vec

PAINT = Material("paint", (0.03, 0.19, 0.12), 0.5)
STRIPE = Material("stripe", (0.85, 0.6, 0.08), 0.5)
IRON = Material("iron", (0.035, 0.035, 0.04))
STEEL = Material("steel", (0.4, 0.41, 0.43), 0.4)
RED = Material("red", (0.55, 0.04, 0.03), 0.5)
GLASS = Material("glass", (0.1, 0.2, 0.28), 0.1)
WHITE = Material("white", (0.9, 0.9, 0.85))

WHEEL_RADIUS = 0.55
AXLES = {"Wheel-1": 1.9, "Wheel-2": 0.3, "Wheel-3": -1.9}

# Degrees from the top of the dial, clockwise, at each fifth of its range. They crowd at the start.
GAUGE_MARKS = (-130, -112, -78, -25, 45, 130)

NODES = {
    "Body": Joint(None, Vec(0, 1.2, 0)),
    **{name: Joint(None, Vec(0, WHEEL_RADIUS, z)) for name, z in AXLES.items()},
    "Door": Joint("Body", Vec(-1.31, 0.1, -1.95)),
    "Headlamp": Joint("Body", Vec(0, 1.35, 3.0)),
    "Beam": Joint("Headlamp", Vec(0, 0, 0.2)),
    "Gauge": Joint("Body", Vec(-0.87, 0.95, -0.2)),
    "Needle": Joint("Gauge", Vec(-0.04, 0, 0)),
}


def facing_right(faces: list[Face]) -> list[Face]:
    """What faced +Z now faces -X, which is the locomotive's right."""
    return turned(faces, Vec(0, 1, 0), -90)


def body() -> list[Part]:
    doorway = moved(box(0.005, 0.12, 1.9, -1.93, -1.27), Vec(1.3, 0, 0))
    window = moved(box(0.01, 1.25, 1.9, -2.85, -2.1), Vec(1.3, 0, 0))
    buffers = moved(disc(0.2, -3.65, -3.4) + disc(0.2, 3.4, 3.65), Vec(0.87, -0.2, 0))
    chimney = moved(turned(disc(0.16, 0, 0.5, 10), Vec(1, 0, 0), -90), Vec(0, 1.6, 1.9))
    windscreens = moved(box(0.32, 1.65, 2.0, -3.01, -1.09), Vec(0.7, 0, 0))
    return [
        Part("Body", IRON, box(1.4, -0.05, 0.1, -3.3, 3.3) + box(0.55, -0.8, -0.05, -3.0, 3.0)),
        Part("Body", IRON, with_mirror_image(doorway) + chimney + box(0.6, 0.3, 1.05, 3.0, 3.02)),
        Part("Body", RED, box(1.4, -0.45, 0.1, 3.3, 3.4) + box(1.4, -0.45, 0.1, -3.4, -3.3)),
        Part("Body", STEEL, with_mirror_image(buffers) + box(1.38, 2.15, 2.27, -3.1, -1.0)),
        Part("Body", PAINT, box(0.85, 0.1, 1.6, -1.1, 3.0) + box(1.3, 0.1, 2.15, -3.0, -1.1)),
        Part("Body", STRIPE, box(0.86, 0.3, 0.42, -1.1, 3.01)),
        Part("Body", GLASS, with_mirror_image(window + windscreens)),
    ]


def wheelset(name: str) -> list[Part]:
    def both_sides(faces: list[Face]) -> list[Face]:
        return with_mirror_image(facing_right(faces))

    spoke = box(0.035, 0, 0.46, 0.86, 0.885)
    spokes = [face for step in range(5) for face in turned(spoke, Vec(0, 0, 1), 72 * step)]
    return [
        Part(name, STEEL, both_sides(disc(WHEEL_RADIUS, 0.72, 0.85) + disc(0.09, 0, 0.92, 8))),
        Part(name, IRON, both_sides(disc(0.46, 0.85, 0.86))),
        Part(name, RED, both_sides(spokes)),
    ]


def gauge() -> list[Part]:
    mark = box(0.008, 0.22, 0.3, 0.02, 0.025)
    marks = [face for angle in GAUGE_MARKS for face in turned(mark, Vec(0, 0, 1), -angle)]
    blade = loft(
        [
            Vec(-0.018, -0.05, 0.01),
            Vec(0.018, -0.05, 0.01),
            Vec(0.018, -0.05, 0),
            Vec(-0.018, -0.05, 0),
        ],
        [Vec(0, 0.27, 0.005)],
        cap_start=True,
    )
    return [
        Part("Gauge", STEEL, facing_right(disc(0.36, -0.02, 0.015))),
        Part("Gauge", WHITE, facing_right(disc(0.32, 0.015, 0.02))),
        Part("Gauge", IRON, facing_right(marks)),
        Part("Needle", RED, facing_right(blade + disc(0.03, -0.02, 0.015, 10))),
    ]


def parts() -> list[Part]:
    return [
        *body(),
        *(part for name in AXLES for part in wheelset(name)),
        *gauge(),
        Part("Door", STRIPE, box(0.02, 0, 1.82, 0, 0.7)),
        Part("Door", GLASS, box(0.025, 1.15, 1.7, 0.12, 0.58)),
        Part("Body", STEEL, moved(disc(0.2, 0, 0.14), NODES["Headlamp"].offset)),
        Part("Headlamp", WHITE, disc(0.16, 0.14, 0.16)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    parser.parse_args().output.write_bytes(glb.encode_rigid(NODES, parts()))


if __name__ == "__main__":
    main()
