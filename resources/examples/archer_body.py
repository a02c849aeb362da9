"""The longbowman's skeleton and mesh, in at most 450 triangles.

Each part is in metres from its own joint. At rest the bow lies along Z and shoots along -Y, the
way that the arm hangs.
"""

import humanoid
from body_parts import LEATHER, SKIN, TEAM, arm, bare_head, leg, tunic
from rig import Joint
from shapes import Face, Material, Part, circle, loft, moved, ring, tip, turned
from vectors import Vec, Y, Z

LINEN = Material("linen", (0.72, 0.66, 0.5))
HOSE = Material("hose", (0.12, 0.17, 0.07))
YEW = Material("yew", (0.6, 0.33, 0.09), roughness=0.6)

BRACE = 0.17  # from the grip to the string, before it is drawn
HALF_STRING = 0.88
LIMBS = {"upper": 1, "lower": -1}  # the way along Z that each runs from the grip
NOCK_IN_QUIVER = Vec(0, 0, -0.22)  # from the quiver's mouth


def _skeleton() -> dict[str, Joint]:
    """The bow's limbs hinge at the grip, and each half of the string hinges at a limb's tip."""
    joints = humanoid.skeleton("arrow") | {
        "quiver": Joint("chest", Vec(-0.12, 0.42, -0.19)),
        "bow": Joint("left_forearm", humanoid.PALM),
    }
    for half, way in LIMBS.items():
        joints[f"{half}_limb"] = Joint("bow", Vec())
        joints[f"{half}_string"] = Joint(f"{half}_limb", Vec(0, BRACE, way * HALF_STRING))
    return joints


SKELETON = _skeleton()


def parts() -> list[Part]:
    limbs = [
        part
        for side in ("left", "right")
        for part in (*arm(side, sleeve=LINEN, hand=SKIN), *leg(side, HOSE, boot=LEATHER))
    ]
    return [*bare_head(), _hood(), *tunic(yoke=TEAM), *limbs, *_bow(), *_quiver(), *_arrow()]


def _hood() -> Part:
    """It is open at the face, and its point hangs back."""
    neck, brow = ring(6, -0.06, 0.17, 0.12, z=-0.015), ring(6, 0.17, 0.128, 0.12, z=-0.005)
    sides = loft(neck, brow)
    del sides[2]
    crown = loft(brow, ring(6, 0.26, 0.085, 0.095, z=-0.03), tip(0.29, z=-0.21))
    return Part("head", TEAM, sides + crown)


def _bow() -> list[Part]:
    bend = [point + Y * 0.045 for point in circle(3, 0.5, 0.024)]
    stave = loft(circle(3, 0, 0.032), bend, tip(BRACE + 0.015, z=HALF_STRING + 0.04))
    string = loft(circle(3, -HALF_STRING, 0.007), tip(0, z=0.03))
    return [
        Part("upper_limb", YEW, stave),
        Part("upper_string", LINEN, string),
        Part("lower_limb", YEW, turned(stave, Y, 180)),
        Part("lower_string", LINEN, turned(string, Y, 180)),
    ]


def _quiver() -> list[Part]:
    """It runs along +Z from its mouth, as do the arrows in it."""
    case = loft(circle(5, 0, 0.07), circle(5, 0.62, 0.05), cap_start=True, cap_end=True)
    sheaf = loft(circle(4, NOCK_IN_QUIVER.z + 0.03, 0.075), tip(0, z=0.12), cap_start=True)
    return [Part("quiver", LEATHER, case), Part("quiver", LINEN, sheaf)]


def _arrow() -> list[Part]:
    """It points along +Z from its nock."""
    vane = [Y * -0.035, Y * 0.035, Z * 0.17]
    vanes: list[Face] = [vane, vane[::-1]]
    return [
        Part("arrow", YEW, loft(circle(3, 0, 0.013), tip(0, z=0.83))),
        Part("arrow", LINEN, moved(vanes + turned(vanes, Z, 90), Z * 0.03)),
    ]
