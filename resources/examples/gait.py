"""A run on the spot, whose planted foot keeps pace with the ground going by."""

import math
from dataclasses import replace

from animation import curve, path
from humanoid import Posture
from vectors import Vec

SPEED = 4.0  # metres a second
SECONDS = 0.66  # for a cycle of two steps
STEPS = 40  # keys in a cycle, chosen so that each foot lands and leaves on a key

_STANCE = 0.3  # the share of the cycle that a foot spends on the ground
_LANDING = 0.45  # z of the toe as it lands
_TRACK = 0.085  # x of the left foot


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def running(posture: Posture, phase: float) -> Posture:
    """Replaces the hips and legs of a posture. The left foot lands at phase 0."""
    left_toe, left_angles = _foot(phase, _TRACK)
    right_toe, right_angles = _foot((phase + 0.5) % 1, -_TRACK)
    return replace(
        posture,
        hips=Vec(0.012 * wave(phase + 0.1), 0.885 - 0.035 * wave(2 * phase + 0.03), 0),
        hips_angles=Vec(9, -8 * wave(phase + 0.3), 0),
        left_toe=left_toe,
        right_toe=right_toe,
        left_foot_angles=left_angles,
        right_foot_angles=right_angles,
    )


def _foot(phase: float, x: float) -> tuple[Vec, Vec]:
    """The toe and angles of a foot that lands at phase 0."""
    pitch = curve({0.12: 0, _STANCE: 52, 0.47: 112, 0.68: 55, 0.9: -10, 1: 0}, phase)

    def planted(at: float) -> Vec:
        return Vec(x, 0, _LANDING - SPEED * SECONDS * at)

    swing = {
        _STANCE - 0.05: planted(_STANCE - 0.05),  # so that the toe leaves at the ground's speed
        _STANCE: planted(_STANCE),
        0.42: Vec(x, 0.17, -0.62),
        0.56: Vec(x, 0.3, -0.45),
        0.72: Vec(x, 0.21, 0.1),
        0.89: Vec(x, 0.11, 0.55),
        1: planted(0),
    }
    return planted(phase) if phase <= _STANCE else path(swing, phase), Vec(pitch, 0, 0)
