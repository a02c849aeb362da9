"""The spearman's skeleton and mesh, in at most 450 triangles.

Each part is in metres from its own joint.
"""

import humanoid
from body_parts import CANVAS, LEATHER, PLATE, SKIN, TEAM, WOOD, arm, bare_head, leg, tunic
from rig import Joint
from shapes import Material, Part, circle, diamond, loft, ring, tip

HOSE = Material("hose", (0.2, 0.13, 0.09))

SKELETON = humanoid.skeleton("spear") | {"shield": Joint("left_forearm", humanoid.PALM)}
_BUTT, _POINT = -1.0, 1.6  # z of the spear's ends, from the right palm


def parts() -> list[Part]:
    limbs = [
        part
        for side in ("left", "right")
        for part in (*arm(side, sleeve=TEAM, hand=SKIN), *leg(side, HOSE, boot=LEATHER))
    ]
    return [*bare_head(), _kettle_hat(), *tunic(yoke=CANVAS), *limbs, *_shield(), *_spear()]


def _kettle_hat() -> Part:
    """Its wide steel brim tells him from a swordsman, even from above."""
    brim, crown = ring(8, 0.145, 0.19, 0.2), ring(8, 0.19, 0.112, 0.116)
    dome = ring(8, 0.255, 0.085, 0.09), tip(0.29)
    return Part("head", PLATE, loft(brim, crown, *dome, cap_start=True))


def _shield() -> list[Part]:
    """A round shield that faces +Z, just in front of the left fist."""
    rim, field = circle(10, 0.05, 0.36), circle(10, 0.075, 0.32)
    return [
        Part("shield", WOOD, [rim[::-1]]),
        Part("shield", CANVAS, loft(rim, field)),
        Part("shield", TEAM, loft(field, tip(0, z=0.125))),
        Part("shield", PLATE, loft(circle(5, 0.1, 0.1), tip(0, z=0.18))),
    ]


def _spear() -> list[Part]:
    """It points along +Z from the right palm. The shaft is thick, so that it shows from afar."""
    socket = diamond(_POINT - 0.32, 0.02, 0.02)
    head = loft(socket, diamond(_POINT - 0.22, 0.055, 0.024), tip(0, z=_POINT))
    return [
        Part("spear", WOOD, loft(diamond(_BUTT, 0.024, 0.024), socket, cap_start=True)),
        Part("spear", PLATE, head),
    ]
