"""How a humanoid takes a blow from the front. Each reaction starts and ends on guard."""

from animation import curve
from humanoid import Posture, shifted
from vectors import Vec

_RECOIL = {
    "hips": Vec(0, -0.025, -0.07),
    "hips_angles": Vec(-7, 0, 0),
    "chest_angles": Vec(-22, -8, 5),
    "left_hand": Vec(0.08, 0.05, -0.17),
    "right_hand": Vec(-0.05, 0.05, -0.15),
    "weapon_angles": Vec(-16, -8, 0),
    "shield_angles": Vec(-12, 18, 0),
}
_WHIPLASH = {"head_angles": Vec(-30, 14, 0)}

_COVER = {
    "hips": Vec(0, -0.04, 0),
    "head_angles": Vec(12, 0, 0),
    "left_hand": Vec(-0.12, 0.3, 0.04),
    "shield_angles": Vec(-14, -10, 0),
    "right_hand": Vec(-0.02, -0.04, -0.06),
}
_JOLT = {
    "hips": Vec(0, -0.025, -0.06),
    "chest_angles": Vec(-9, 0, 0),
    "left_hand": Vec(0, -0.02, -0.13),
    "shield_angles": Vec(-7, 0, 0),
    "right_hand": Vec(0, -0.02, -0.08),
}


def flinching(guard: Posture, phase: float) -> Posture:
    """The blow lands at phase 0. His body recoils, and his head follows later."""
    recoiled = shifted(guard, _RECOIL, curve({0: 0, 0.2: 1, 0.45: 0.7, 1: 0}, phase))
    return shifted(recoiled, _WHIPLASH, curve({0: 0, 0.3: 1, 0.75: -0.15, 1: 0}, phase))


def blocking(guard: Posture, phase: float) -> Posture:
    """The shield is up by phase 0.25, when the blow drives it back."""
    covered = shifted(guard, _COVER, curve({0: 0, 0.22: 1, 0.55: 1, 1: 0}, phase))
    return shifted(covered, _JOLT, curve({0.25: 0, 0.38: 1, 0.85: 0}, phase))
