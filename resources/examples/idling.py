"""The small movements of a humanoid with nothing to do."""

from dataclasses import replace

from animation import curve
from gait import wave
from humanoid import Posture
from vectors import Vec


def waiting(rest: Posture, phase: float) -> Posture:
    """A loop in which he breathes, shifts his weight and glances to each side."""
    breath, sway = wave(phase), wave(phase + 0.25)
    glance = curve({0.12: 0, 0.28: 32, 0.48: 32, 0.68: -16, 0.8: -16, 0.98: 0}, phase)
    return replace(
        rest,
        hips=rest.hips + Vec(0.01 * sway, 0.004 * breath, 0),
        chest_angles=rest.chest_angles + Vec(-1.5 * breath, 0.1 * glance, 0),
        head_angles=Vec(0, glance, 0),
        right_hand=rest.right_hand + Vec(0.01 * sway, 0.01 * breath, 0),
        left_hand=rest.left_hand + Vec(0.01 * sway, 0.01 * breath, 0),
        weapon_angles=rest.weapon_angles + Vec(-1.5 * breath, 0.08 * glance, 0),
    )
