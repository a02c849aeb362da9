"""The materials and parts that characters share. Each part is in metres from its own joint."""

from humanoid import FOOT
from shapes import Material, Part, loft, moved, ring, section, solid, tip, with_mirror_image
from vectors import Vec

TEAM = Material("team", (0.9, 0.9, 0.9))  # the editor multiplies it by the team's colour
SKIN = Material("skin", (0.76, 0.46, 0.3))
LEATHER = Material("leather", (0.17, 0.1, 0.06))
CANVAS = Material("canvas", (0.47, 0.38, 0.21))
WOOD = Material("wood", (0.36, 0.16, 0.06), roughness=0.6)
PLATE = Material("plate", (0.5, 0.53, 0.58), roughness=0.4)
MAIL = Material("mail", (0.17, 0.185, 0.21), roughness=0.6)
BRASS = Material("brass", (0.72, 0.47, 0.12), roughness=0.45)


def bare_head() -> list[Part]:
    """The neck and face. The skull is open above the brow, where a hat covers it."""
    skull = ring(6, 0.03, 0.084, 0.082, z=0.018), ring(6, 0.18, 0.106, 0.1)
    eye = moved([section(0.103, 0.012, 0.116, 0.138)], Vec(0.034, 0, 0))
    bridge, point, nostril = Vec(0, 0.135, 0.1), Vec(0, 0.085, 0.128), Vec(0.02, 0.078, 0.1)
    nose = [[bridge, point, nostril], [point, nostril._replace(x=0), nostril]]
    return [
        Part("head", SKIN, loft(ring(6, -0.04, 0.062, 0.058), *skull) + with_mirror_image(nose)),
        Part("head", LEATHER, with_mirror_image(eye)),
    ]


def arm(side: str, sleeve: Material, hand: Material) -> list[Part]:
    # Tips reach past the elbow and the knee, to fill the gap that bending opens.
    upper = tip(-0.33), ring(5, -0.29, 0.055, 0.06), ring(5, 0.01, 0.07, 0.078), tip(0.055)
    lower = ring(5, -0.255, 0.046, 0.05), ring(5, 0, 0.053, 0.058), tip(0.04)
    fist = ring(4, -0.355, 0.034, 0.04), ring(4, -0.25, 0.028, 0.03)
    return [
        Part(f"{side}_upper_arm", sleeve, loft(*upper)),
        Part(f"{side}_forearm", sleeve, loft(*lower, cap_start=True)),
        Part(f"{side}_forearm", hand, loft(*fist, cap_start=True)),
    ]


def leg(side: str, trousers: Material, boot: Material) -> list[Part]:
    thigh = tip(-0.48), ring(5, -0.43, 0.075, 0.082), ring(5, -0.01, 0.086, 0.096)
    boot_top = ring(5, -0.2, 0.064, 0.07)
    return [
        Part(f"{side}_thigh", trousers, loft(*thigh)),
        Part(f"{side}_shin", trousers, loft(boot_top, ring(5, 0.01, 0.068, 0.074), tip(0.05))),
        Part(f"{side}_shin", boot, loft(ring(5, -0.45, 0.05, 0.06), boot_top)),
        Part(f"{side}_foot", boot, solid(*FOOT)),
    ]


def tunic(yoke: Material) -> list[Part]:
    """A belted tunic in the team's colour, with `yoke` over the shoulders."""
    waist, breast = ring(6, -0.04, 0.16, 0.1), ring(6, 0.26, 0.22, 0.132)
    shoulders = ring(6, 0.39, 0.215, 0.098)
    skirt = ring(6, -0.14, 0.255, 0.15), ring(6, 0.09, 0.18, 0.112)
    return [
        Part("chest", TEAM, loft(waist, breast, shoulders)),
        Part("chest", yoke, loft(shoulders, tip(0.47))),
        Part("hips", TEAM, loft(*skirt, cap_start=True)),
        Part("hips", LEATHER, loft(skirt[1], ring(6, 0.15, 0.184, 0.116))),
    ]
