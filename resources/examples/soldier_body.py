"""The rifleman's skeleton and mesh. Each part is in metres from its own joint.

He is drawn by the hundred, so the budget is 450 triangles and hidden ends are left open.
"""

from itertools import pairwise

import humanoid
from body_parts import CANVAS, LEATHER, SKIN, TEAM, WOOD, arm, bare_head, leg
from rig import Joint
from shapes import Material, Part, loft, moved, ring, section, solid, tip, with_mirror_image
from vectors import Vec

TROUSERS = Material("trousers", (0.24, 0.25, 0.19))
STEEL = Material("steel", (0.13, 0.14, 0.16), roughness=0.5)

# The pack has a joint so that it can come off, which lets him lie flat on his back.
SKELETON = humanoid.skeleton("rifle") | {"pack": Joint("chest", Vec(0, 0.22, -0.18))}
MARKERS = {"muzzle": Joint("rifle", Vec(0, 0.06, 0.8))}
FORE_GRIP = Vec(0, 0.005, 0.27)  # the left palm, from the right

_STRAP_WIDTH = Vec(0.036, 0, 0)


def parts() -> list[Part]:
    limbs = [
        part
        for side in ("left", "right")
        for part in (*arm(side, sleeve=TEAM, hand=SKIN), *leg(side, TROUSERS, boot=LEATHER))
    ]
    return [*_head(), *_torso(), *limbs, *_pack(), *_rifle()]


def _head() -> list[Part]:
    # The brim is tilted to clear the eyes and cover the nape.
    brim = [Vec(x, y + 0.2 * z, z) for x, y, z in ring(8, 0.148, 0.135, 0.152)]
    dome = ring(8, 0.24, 0.104, 0.116), tip(0.29)
    return [Part("head", TEAM, loft(brim, *dome, cap_start=True)), *bare_head()]


def _torso() -> list[Part]:
    waist, breast = ring(8, -0.04, 0.15, 0.1), ring(8, 0.26, 0.2, 0.13)
    shoulders = ring(8, 0.39, 0.205, 0.095)
    skirt = ring(8, -0.06, 0.212, 0.138), ring(8, 0.09, 0.162, 0.112)
    belt = skirt[1], ring(8, 0.155, 0.168, 0.118)
    pouch = loft(section(0.07, 0.045, 0.06, 0.17), section(0.15, 0.04, 0.065, 0.16), cap_end=True)
    # Each strap lies just off the tunic, from the belt to the top of the shoulder.
    strap_line = Vec(0.03, 0, 0.11), Vec(0.055, 0.26, 0.136), Vec(0.07, 0.394, 0.1), Vec(0.08, 0.44)
    strap = [[a, a + _STRAP_WIDTH, b + _STRAP_WIDTH, b] for a, b in pairwise(strap_line)]
    return [
        Part("chest", TEAM, loft(waist, breast, shoulders, tip(0.46))),
        Part("chest", CANVAS, with_mirror_image(strap)),
        Part("hips", TEAM, loft(*skirt)),
        Part("hips", TROUSERS, [skirt[0][::-1]]),
        Part("hips", LEATHER, loft(*belt)),
        Part("hips", CANVAS, with_mirror_image(moved(pouch, Vec(0.085, 0, 0)))),
    ]


def _pack() -> list[Part]:
    bag = section(-0.08, 0.115, -0.13, 0.1), section(0.07, 0.14, -0.16, 0.13)
    # The flap is in the team's colour, as armies are mostly seen from behind and above.
    flap = section(-0.09, 0.125, 0.02, 0.125), section(0.085, 0.15, 0.05, 0.165)
    return [Part("pack", CANVAS, solid(*bag)), Part("pack", TEAM, solid(*flap))]


def _rifle() -> list[Part]:
    """It points along +Z, from the right palm."""
    _, bore, muzzle = MARKERS["muzzle"].offset
    stock = (
        section(-0.27, 0.022, -0.075, 0.05),
        section(-0.01, 0.02, -0.005, 0.05),
        section(0.54, 0.02, 0.025, 0.07),
    )
    barrel = section(0.03, 0.016, 0.04, 0.092), section(muzzle, 0.011, bore - 0.011, bore + 0.011)
    magazine = ring(4, -0.085, 0.014, 0.032, z=0.15), ring(4, 0.02, 0.014, 0.038, z=0.13)
    return [
        Part("rifle", WOOD, solid(*stock)),
        Part("rifle", STEEL, solid(*barrel) + loft(*magazine, cap_start=True)),
    ]
