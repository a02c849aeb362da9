"""The swordsman's skeleton and mesh, in at most 450 triangles.

Each part is in metres from its own joint.
"""

import humanoid
from body_parts import BRASS, LEATHER, MAIL, PLATE, SKIN, TEAM, arm, leg
from rig import Joint
from shapes import Part, diamond, loft, moved, ring, section, tip, with_mirror_image
from vectors import Vec

# The tabard's flaps hinge at the belt, so that the thighs can push them aside.
SKELETON = humanoid.skeleton("sword") | {
    "crest": Joint("head", Vec(0, 0, 0)),  # a joint of its own, so that a kit can leave it off
    "shield": Joint("left_forearm", humanoid.PALM),
    "front_flap": Joint("hips", Vec(0, 0.09, 0.116)),
    "back_flap": Joint("hips", Vec(0, 0.09, -0.116)),
}
FLAP_LENGTH = 0.5
FLAP_CORNER = Vec(0.135, -0.42)  # the left one, from the hinge


def parts() -> list[Part]:
    limbs = []
    for side, outward in (("left", 1), ("right", -1)):
        limbs += [*arm(side, sleeve=TEAM, hand=LEATHER), _pauldron(side, outward)]
        limbs += leg(side, MAIL, boot=LEATHER)
    return [*_head(), _crest(), *_torso(), *_flaps(), *limbs, *_shield(), *_sword()]


def _head() -> list[Part]:
    jaw, brow = ring(6, -0.045, 0.112, 0.108), ring(6, 0.1, 0.116, 0.108)
    band = ring(6, 0.128, 0.116, 0.108)
    guards = loft(jaw, brow)
    face = guards.pop(2)  # the helmet is open at the front
    eye = moved([section(0.111, 0.011, 0.06, 0.08)], Vec(0.032, 0, 0))
    nasal = [Vec(0, 0.105, 0.122), Vec(0, 0.035, 0.128), Vec(0.016, 0.105, 0.108)]
    cheek = [Vec(0.018, -0.055, 0.116), jaw[3]._replace(x=0.056), Vec(0.058, 0.055, 0.11)]
    dome = loft(band, ring(6, 0.18, 0.082, 0.08), tip(0.205))
    return [
        Part("head", PLATE, guards + dome + with_mirror_image([cheek])),
        Part("head", BRASS, loft(brow, band) + with_mirror_image([nasal])),
        Part("head", SKIN, [face]),
        Part("head", LEATHER, with_mirror_image(eye)),
    ]


def _crest() -> Part:
    """A brush from brow to nape. It widens towards the top, to show its colour from above."""
    arc = (  # the root, inside the helmet, and the left edge of the top
        (Vec(0, 0.14, 0.08), Vec(0.022, 0.245, 0.14)),
        (Vec(0, 0.16, 0.02), Vec(0.036, 0.29, 0.03)),
        (Vec(0, 0.15, -0.04), Vec(0.036, 0.27, -0.11)),
        (Vec(0, 0.11, -0.07), Vec(0.028, 0.17, -0.2)),
    )
    rings = [[root, edge._replace(x=-edge.x), edge] for root, edge in arc]
    return Part("crest", TEAM, loft(*rings, tip(-0.01, z=-0.17), cap_start=True))


def _torso() -> list[Part]:
    waist, breast = ring(6, -0.04, 0.165, 0.1), ring(6, 0.25, 0.235, 0.14)
    shoulders = ring(6, 0.385, 0.225, 0.1)
    skirt = ring(6, -0.11, 0.245, 0.132), ring(6, 0.09, 0.185, 0.114)
    buckle = section(0.122, 0.03, 0.09, 0.15)
    return [
        Part("chest", TEAM, loft(waist, breast, shoulders)),
        Part("chest", MAIL, loft(shoulders, tip(0.47))),
        Part("hips", MAIL, loft(*skirt, cap_start=True)),
        Part("hips", LEATHER, loft(skirt[1], ring(6, 0.15, 0.19, 0.118))),
        Part("hips", BRASS, [buckle]),
    ]


def _flaps() -> list[Part]:
    half = [Vec(0, -FLAP_LENGTH), FLAP_CORNER, Vec(0.1, 0)]
    outline = half + [Vec(-x, y) for x, y, _ in reversed(half[1:])]
    return [Part(flap, TEAM, [outline, outline[::-1]]) for flap in ("front_flap", "back_flap")]


def _pauldron(side: str, outward: int) -> Part:
    shell = loft(ring(5, -0.09, 0.098, 0.108), ring(5, 0.035, 0.088, 0.098), tip(0.085))
    return Part(f"{side}_upper_arm", PLATE, moved(shell, Vec(0.01 * outward, 0, 0)))


def _shield() -> list[Part]:
    """A heater shield that faces +Z, just in front of the left fist."""
    half = [Vec(0, -0.45), Vec(0.17, -0.27), Vec(0.245, -0.02), Vec(0.245, 0.28)]
    outline = half + [Vec(-x, y) for x, y, _ in reversed(half[1:])]
    rim = [Vec(x, y, 0.05) for x, y, _ in outline]
    field = [Vec(0.87 * x, 0.9 * y, 0.075) for x, y, _ in outline]
    boss = loft(diamond(0.085, 0.06, 0.075), tip(0, z=0.135))
    return [
        Part("shield", LEATHER, [rim[::-1]]),
        Part("shield", BRASS, loft(rim, field) + boss),
        Part("shield", TEAM, loft(field, tip(0, z=0.105))),
    ]


def _sword() -> list[Part]:
    """It points along +Z from the right palm, with its edges above and below."""
    blade = loft(diamond(0.07, 0.013, 0.04), diamond(0.63, 0.009, 0.032), tip(0, z=0.76))
    guard = loft(tip(-0.14, z=0.085), ring(4, 0, 0.022, 0.02, z=0.065), tip(0.14, z=0.085))
    pommel = loft(tip(0, z=-0.125), diamond(-0.095, 0.022, 0.032), tip(0, z=0.02))
    return [Part("sword", PLATE, blade), Part("sword", BRASS, guard + pommel)]
