"""Writes a banner in the team's colour, on a pole that stands along +Y, as a glTF 2.0 binary."""

import argparse
from pathlib import Path

import glb
from animation import bake_loop
from body_parts import BRASS, TEAM, WOOD
from gait import wave
from rig import Joint, Pose
from shapes import Part, loft, ring, tip
from vectors import Quat, Vec, Y

STRIP = 0.3  # the length of each of the cloth's strips, which trail along -Z
STRIPS = ("cloth_1", "cloth_2", "cloth_3")
SKELETON = {
    "pole": Joint(None, Vec(0, 0, 0)),
    "cloth_1": Joint("pole", Vec(0, 1.75, 0)),
    "cloth_2": Joint("cloth_1", Vec(0, 0, -STRIP)),
    "cloth_3": Joint("cloth_2", Vec(0, 0, -STRIP)),
}


def parts() -> list[Part]:
    pole = loft(ring(4, 0, 0.018, 0.018), ring(4, 2.1, 0.018, 0.018), cap_start=True)
    finial = loft(tip(2.06), ring(4, 2.13, 0.04, 0.04), tip(2.26))
    made = [Part("pole", WOOD, pole), Part("pole", BRASS, finial)]
    for number, joint in enumerate(STRIPS):
        near, far = 0.3 - 0.06 * number, 0.24 - 0.06 * number
        face = [Vec(0, -near, 0), Vec(0, -far, -STRIP), Vec(0, far, -STRIP), Vec(0, near, 0)]
        sides = [[corner._replace(x=0.002 * way) for corner in face[::way]] for way in (1, -1)]
        made.append(Part(joint, TEAM, sides))
    return made


def _flutter(phase: float) -> Pose:
    pose = Pose(SKELETON)
    for number, joint in enumerate(STRIPS):
        pose.turn(joint, Quat.about(Y, (10 + 9 * number) * wave(phase - 0.25 * number)))
    return pose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    clips = [bake_loop("flutter", 0.8, 16, _flutter)]
    parser.parse_args().output.write_bytes(glb.encode("banner", SKELETON, {}, parts(), clips))


if __name__ == "__main__":
    main()
