"""A horse's skeleton and mesh, with a saddle and a caparison in the team's colour.

It stands on y = 0 and faces +Z. Each part is in metres from its own joint.
"""

from typing import NamedTuple

from body_parts import BRASS, LEATHER, PLATE, TEAM
from rig import Joint
from shapes import Material, Part, loft, moved, ring, section, solid, tip, turned, with_mirror_image
from vectors import Vec, X

COAT = Material("coat", (0.27, 0.11, 0.04), roughness=0.7)
HAIR = Material("hair", (0.035, 0.025, 0.02))
SOCK = Material("sock", (0.7, 0.66, 0.58))

CENTRE = Vec(0, 1.15, 0)  # of the body, when it stands
HOOF_HEIGHT = 0.13  # up to the fetlock


class Leg(NamedTuple):
    name: str
    top: Vec  # from the body's centre, when the leg hangs straight to the ground
    upper: float  # the length down to the knee or the hock
    is_hind: bool

    @property
    def fetlock(self) -> Vec:
        """The end of the lower leg, from the knee or the hock."""
        return Vec(0, HOOF_HEIGHT + self.upper - CENTRE.y - self.top.y, 0)


LEGS = (
    Leg("horse_left_hind", Vec(0.17, 0.04, -0.66), 0.6, is_hind=True),
    Leg("horse_right_hind", Vec(-0.17, 0.04, -0.66), 0.6, is_hind=True),
    Leg("horse_left_fore", Vec(0.16, -0.04, 0.42), 0.54, is_hind=False),
    Leg("horse_right_fore", Vec(-0.16, -0.04, 0.42), 0.54, is_hind=False),
)


def _skeleton() -> dict[str, Joint]:
    joints = {
        "horse_body": Joint(None, CENTRE),
        "horse_neck": Joint("horse_body", Vec(0, 0.12, 0.46)),
        "horse_head": Joint("horse_neck", Vec(0, 0.6, 0.36)),
        "horse_tail": Joint("horse_body", Vec(0, 0.24, -0.92)),
    }
    for leg in LEGS:
        joints |= {
            f"{leg.name}_leg": Joint("horse_body", leg.top),
            f"{leg.name}_cannon": Joint(f"{leg.name}_leg", Vec(0, -leg.upper, 0)),
            f"{leg.name}_hoof": Joint(f"{leg.name}_cannon", leg.fetlock),
        }
    return joints


SKELETON = _skeleton()


def parts() -> list[Part]:
    legs = [part for leg in LEGS for part in _leg(leg)]
    return [*_trunk(), *_caparison(-0.6, 0.42), *_caparison(0.42, 0.37), *_forehand(), *legs]


def _trunk() -> list[Part]:
    barrel = turned(loft(ring(8, -0.45, 0.27, 0.3), ring(8, 0.35, 0.27, 0.3)), X, 90)
    saddle = (
        section(-0.33, 0.17, 0.24, 0.52),
        section(-0.2, 0.2, 0.2, 0.36),
        section(0.1, 0.19, 0.2, 0.36),
        section(0.2, 0.12, 0.24, 0.5),
    )
    dock = ring(4, -0.04, 0.04, 0.07, z=-0.1), tip(0.03, z=0.06)
    tail = loft(tip(-0.78, z=-0.2), ring(4, -0.36, 0.075, 0.085, z=-0.19), *dock)
    return [
        Part("horse_body", COAT, barrel),
        Part("horse_body", LEATHER, solid(*saddle)),
        Part("horse_tail", HAIR, tail),
    ]


def _caparison(z: float, half_length: float) -> list[Part]:
    """One of the two cloths, which hang over the quarters and over the shoulders."""
    hem, border = ring(8, -0.42, 0.38, half_length, z), ring(8, -0.34, 0.372, half_length, z)
    flank = ring(8, 0.14, 0.31, half_length - 0.04, z)
    back = ring(8, 0.33, 0.16, half_length - 0.13, z)
    return [
        Part("horse_body", TEAM, loft(border, flank, back, cap_end=True)),
        Part("horse_body", BRASS, loft(hem, border)),
        Part("horse_body", COAT, [hem[::-1]]),
    ]


def _forehand() -> list[Part]:
    """The neck and the head, which wears a steel plate down its face."""
    neck = ring(6, -0.05, 0.2, 0.27, 0.03), ring(6, 0.36, 0.125, 0.18, 0.2)
    poll = ring(6, 0.64, 0.085, 0.11, 0.35)
    crest = (Vec(0, 0.2, -0.14), Vec(0, 0.45, -0.02), Vec(0, 0.71, 0.24))
    mane = [[top + Vec(-0.05, -0.05, 0.11), top + Vec(0.05, -0.05, 0.11), top] for top in crest]

    skull = loft(
        section(-0.08, 0.075, -0.1, 0.07),
        section(0.14, 0.105, -0.17, 0.1),
        section(0.52, 0.058, -0.07, 0.055),
        cap_start=True,
        cap_end=True,
    )
    plate = [skull.pop(6), skull.pop(2)]
    eye = [Vec(0.105, 0.03, 0.13), Vec(0.105, 0.06, 0.17), Vec(0.101, 0.02, 0.2)]
    ear = moved(loft(ring(3, 0.04, 0.03, 0.035), tip(0.21, z=-0.09)), Vec(0.055, 0, -0.02))
    return [
        Part("horse_neck", COAT, loft(*neck, poll, cap_end=True)),
        Part("horse_neck", HAIR, loft(*mane, tip(0.68, z=0.4), cap_start=True)),
        Part("horse_head", COAT, turned(skull + with_mirror_image(ear), X, 42)),
        Part("horse_head", PLATE, turned(plate, X, 42)),
        Part("horse_head", HAIR, turned(with_mirror_image([eye]), X, 42)),
    ]


def _leg(leg: Leg) -> list[Part]:
    # The tip reaches past the knee or the hock, to fill the gap that bending opens.
    top = ring(5, -0.05, 0.12, 0.2) if leg.is_hind else ring(5, -0.05, 0.1, 0.14)
    upper = loft(tip(-leg.upper - 0.07), ring(5, -leg.upper, 0.058, 0.068), top)
    cannon = loft(ring(4, leg.fetlock.y - 0.03, 0.04, 0.045), ring(4, 0.02, 0.042, 0.05))
    hoof = solid(ring(4, -HOOF_HEIGHT, 0.062, 0.075, z=0.025), ring(4, 0.02, 0.044, 0.05))
    return [
        Part(f"{leg.name}_leg", COAT, upper),
        Part(f"{leg.name}_cannon", COAT, cannon),
        Part(f"{leg.name}_hoof", SOCK, hoof),
    ]
