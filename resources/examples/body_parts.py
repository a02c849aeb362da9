"""The materials and limbs that characters share. Each part is in metres from its own joint."""

from humanoid import FOOT
from shapes import Material, Part, loft, ring, solid, tip

TEAM = Material("team", (0.9, 0.9, 0.9))  # the editor multiplies it by the team's colour
SKIN = Material("skin", (0.76, 0.46, 0.3))
LEATHER = Material("leather", (0.17, 0.1, 0.06))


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
