"""The horseman's skeleton and mesh, in at most 900 triangles: the swordsman on a horse."""

import horse_body
import swordsman_body
from rig import Joint
from shapes import Part
from vectors import Vec

SEAT = Vec(0, 1.62, -0.05)  # the rider's hips, when the horse stands

# The flaps of his tabard are left off, as they would hang inside the saddle.
RIDER = {name: joint for name, joint in swordsman_body.SKELETON.items() if "flap" not in name}
SKELETON = horse_body.SKELETON | RIDER | {"hips": Joint("horse_body", SEAT - horse_body.CENTRE)}


def parts() -> list[Part]:
    return horse_body.parts() + [part for part in swordsman_body.parts() if part.joint in RIDER]
