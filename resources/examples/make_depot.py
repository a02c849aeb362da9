"""Writes the example building, which rises in four stages, as a glTF 2.0 binary."""

import argparse
from pathlib import Path

import glb
from animation import RigidClip, Tracks, curve
from rig import Joint
from shapes import Material, Part, box, disc, moved, ring, solid, turned, with_mirror_image
from vectors import Quat, Vec

CONCRETE = Material("concrete", (0.36, 0.35, 0.33))
WALL = Material("wall", (0.55, 0.53, 0.46))
TEAM = Material("team", (0.8, 0.8, 0.8))
DARK = Material("dark", (0.04, 0.045, 0.05))
STEEL = Material("steel", (0.35, 0.36, 0.38), 0.4)

Y, Z = Vec(0, 1, 0), Vec(0, 0, 1)
STAGES = ("Slab", "Walls", "Roof", "Mast")  # each grows from its own origin
GONE = 0.001  # the scale of what is not yet built

NODES = {
    "Slab": Joint(None, Vec(0, 0, 0)),
    "Walls": Joint(None, Vec(0, 0.3, 0)),
    "Door": Joint("Walls", Vec(0, 2.3, 3.0)),
    "Roof": Joint(None, Vec(0, 3.3, 0)),
    "Mast": Joint(None, Vec(0, 4.2, 0)),
    "Fan": Joint("Mast", Vec(0, 2.2, 0.35)),
}


def parts() -> list[Part]:
    windows = with_mirror_image(
        [face for z in (-2.0, 0.4) for face in moved(box(0.02, 1.5, 2.3, z, z + 1.6), Vec(3, 0, 0))]
    )
    blades = [
        face for step in range(3) for face in turned(box(0.12, 0.1, 1.3, 0, 0.05), Z, 120 * step)
    ]
    return [
        Part("Slab", CONCRETE, box(3.8, 0, 0.3, -3.8, 4.6)),
        Part("Walls", WALL, box(3, 0, 3, -3, 3)),
        Part("Walls", DARK, windows + box(1.5, 0, 2.3, 3, 3.02)),
        Part("Door", STEEL, box(1.55, -2.3, 0, 0.02, 0.1)),
        Part("Roof", TEAM, solid(ring(4, 0, 3.3, 3.3), ring(4, 0.9, 1.6, 1.6))),
        Part("Mast", STEEL, solid(ring(6, 0, 0.4, 0.4), ring(6, 2.4, 0.2, 0.2))),
        Part("Fan", WALL, blades + disc(0.2, -0.2, 0.15, 8)),
    ]


def rising(stage: int) -> Tracks:
    """Those before it stand, and those after it are not there."""

    def growth(phase: float) -> Vec:
        return Vec(*(curve({0: GONE, end: 1}, phase) for end in (0.25, 1, 0.25)))

    later = {(node, "scale"): lambda _: (GONE,) * 3 for node in STAGES[stage + 1 :]}
    return {(STAGES[stage], "scale"): growth, **later}


def clips() -> list[RigidClip]:
    turning: Tracks = {("Fan", "rotation"): lambda phase: Quat.about(Z, 360 * phase)}
    shaking: Tracks = {
        ("Roof", "scale"): lambda phase: Vec(1, curve({0: 1, 0.5: 1.15, 1: 1}, phase), 1)
    }
    opening: Tracks = {("Door", "scale"): lambda phase: Vec(1, curve({0: 1, 1: 0.08}, phase), 1)}
    return [
        RigidClip("main", 120, turning),
        RigidClip("production", 24, turning | shaking),
        RigidClip("open", 24, opening),
        *(RigidClip(f"build{stage + 1}", 30, rising(stage)) for stage in range(len(STAGES))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    parser.parse_args().output.write_bytes(glb.encode_rigid(NODES, parts(), clips()))


if __name__ == "__main__":
    main()
