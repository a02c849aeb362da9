"""Writes the example turret vehicle as a glTF 2.0 binary.

It faces +Z. The barrel is under a `group fire`, so that it recoils whatever the hull plays.
"""

import argparse
import math
from pathlib import Path

import glb
from animation import RigidClip, Tracks, curve
from rig import Joint
from shapes import (
    Material,
    Part,
    box,
    disc,
    loft,
    moved,
    ring,
    section,
    solid,
    turned,
    with_mirror_image,
)
from vectors import Quat, Vec

ARMOUR = Material("armour", (0.2, 0.22, 0.17))
TEAM = Material("team", (0.8, 0.8, 0.8))
RUBBER = Material("rubber", (0.03, 0.03, 0.035))
STEEL = Material("steel", (0.35, 0.36, 0.38), 0.4)
GLASS = Material("glass", (0.12, 0.1, 0.08), 0.3)
FLASH = Material("flash", (1.0, 0.62, 0.1))

X, Y = Vec(1, 0, 0), Vec(0, 1, 0)
AXLES = {"Axle-1": 1.45, "Axle-2": 0.0, "Axle-3": -1.45}
PARKED, RAISED = 0.62, 0.95  # the hull's height in metres

NODES = {
    "Hull": Joint(None, Vec(0, PARKED, 0)),
    **{name: Joint(None, Vec(0, 0.5, z)) for name, z in AXLES.items()},
    "Radar": Joint("Hull", Vec(0.55, 0.7, -1.6)),
    "Turret": Joint("Hull", Vec(0, 0.7, 0.1)),
    "Cannon": Joint("Turret", Vec(0, 0.32, 0.7)),
    "group fire": Joint("Cannon", Vec(0, 0, 0)),
    "Recoil": Joint("group fire", Vec(0, 0, 0)),
    "Muzzle": Joint("Recoil", Vec(0, 0, 2.1)),
    "Lamp": Joint("Turret", Vec(-0.35, 0.55, -0.45)),
}


def parts() -> list[Part]:
    hull = solid(
        section(-2.1, 0.85, 0.1, 0.55),
        section(-1.7, 0.95, -0.2, 0.7),
        section(1.3, 0.95, -0.2, 0.7),
        section(2.2, 0.8, 0.1, 0.3),
    )
    guards = with_mirror_image(moved(box(0.24, 0.45, 0.55, -2.0, 2.0), Vec(1.15, 0, 0)))
    spokes = box(0.06, -0.36, 0.36, 1.35, 1.38) + box(0.36, -0.06, 0.06, 1.35, 1.38)
    wheels = [(RUBBER, disc(0.5, 0.98, 1.35, 14)), (STEEL, spokes + disc(0.08, 0, 1.0, 6))]
    flash = loft(section(0, 0.08, -0.08, 0.08), section(0.3, 0.28, -0.28, 0.28), [Vec(0, 0, 1.1)])
    return [
        Part("Hull", ARMOUR, hull),
        Part("Hull", TEAM, guards),
        *(
            Part(axle, material, with_mirror_image(turned(faces, Y, 90)))
            for axle in AXLES
            for material, faces in wheels
        ),
        Part("Radar", STEEL, box(0.03, 0, 0.55, -0.03, 0.03) + box(0.3, 0.45, 0.7, 0.03, 0.07)),
        Part("Turret", TEAM, solid(ring(8, 0, 0.8, 0.95), ring(8, 0.55, 0.6, 0.7, -0.05))),
        Part(
            "Turret",
            ARMOUR,
            solid(ring(8, 0.55, 0.25, 0.25, -0.2), ring(8, 0.66, 0.25, 0.25, -0.2)),
        ),
        Part("Cannon", ARMOUR, box(0.22, -0.18, 0.18, -0.1, 0.45)),
        Part("Recoil", STEEL, disc(0.09, 0, 1.85, 10) + disc(0.14, 1.85, 2.1, 10)),
        Part("Muzzle", FLASH, flash),
        Part("Lamp", GLASS, solid(ring(6, 0, 0.12, 0.12), ring(6, 0.22, 0.09, 0.09))),
    ]


NO_FLASH: Tracks = {("Muzzle", "scale"): lambda _: (0.01,) * 3}


def clips() -> list[RigidClip]:
    def sway(phase: float) -> float:
        return math.sin(math.tau * phase)

    def lift(phase: float) -> Vec:
        return Y * curve({0: PARKED, 0.7: RAISED + 0.06, 1: RAISED}, phase)

    def flash(phase: float) -> tuple[float, ...]:
        return (curve({0: 0.01, 0.12: 1, 0.45: 0.01}, phase),) * 3

    idle: Tracks = {("Radar", "rotation"): lambda phase: Quat.about(Y, 360 * phase)}
    drive: Tracks = {
        ("Hull", "translation"): lambda phase: Y * (RAISED + 0.025 * sway(2 * phase)),
        ("Hull", "rotation"): lambda phase: Quat.about(X, sway(phase)),
        **{(axle, "rotation"): lambda phase: Quat.about(X, 360 * phase) for axle in AXLES},
    }
    fire: Tracks = {
        ("Recoil", "translation"): lambda phase: Vec(0, 0, curve({0: 0, 0.2: -0.55, 1: 0}, phase)),
        ("Muzzle", "scale"): flash,
    }
    roll: Tracks = {("Hull", "rotation"): lambda phase: Quat.about(X, 0.8 * sway(3 * phase))}
    wreck: Tracks = {
        ("Hull", "translation"): lambda phase: Y
        * curve({0: PARKED, 0.3: PARKED + 0.2, 1: 0.38}, phase),
        ("Turret", "translation"): lambda phase: Vec(
            0.45 * phase, curve({0: 0.7, 0.4: 2.2, 1: 0.85}, phase), 0.1
        ),
        ("Turret", "rotation"): lambda phase: Quat.about(Vec(0, 0, 1), -22 * phase),
    }
    return [
        RigidClip("main", 60, idle | NO_FLASH),
        RigidClip("rise", 18, {("Hull", "translation"): lift} | NO_FLASH),
        RigidClip("drive", 30, drive | NO_FLASH),
        RigidClip("fire", 15, fire),
        RigidClip("roll", 60, roll | idle | NO_FLASH),
        RigidClip("wreck", 21, wreck | NO_FLASH),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    parser.parse_args().output.write_bytes(glb.encode_rigid(NODES, parts(), clips()))


if __name__ == "__main__":
    main()
