"""A run on the spot, whose planted foot keeps pace with the ground going by."""

import math
from typing import NamedTuple

from animation import curve, path
from humanoid import Posture
from vectors import Vec

_LANDING = 0.45  # z of the toe as it lands
_TRACK = 0.085  # x of the left foot


class Gait(NamedTuple):
    speed: float  # metres a second
    seconds: float  # for a cycle of two steps
    steps: int  # keys in a cycle, chosen so that each foot lands and leaves on a key
    stance: float  # the share of the cycle that a foot spends on the ground


JOG = Gait(speed=4.0, seconds=0.66, steps=40, stance=0.3)
SPRINT = Gait(speed=5.0, seconds=0.6, steps=40, stance=0.275)


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def running(gait: Gait, phase: float) -> Posture:
    """The hips and legs, without the upper body. The left foot lands at phase 0."""
    left_toe, left_angles = _foot(gait, phase, _TRACK)
    right_toe, right_angles = _foot(gait, (phase + 0.5) % 1, -_TRACK)
    return Posture(
        hips=Vec(0.012 * wave(phase + 0.1), 0.885 - 0.035 * wave(2 * phase + 0.03), 0),
        hips_angles=Vec(9, -8 * wave(phase + 0.3), 0),
        left_toe=left_toe,
        right_toe=right_toe,
        right_hand=Vec(),
        left_foot_angles=left_angles,
        right_foot_angles=right_angles,
    )


def _foot(gait: Gait, phase: float, x: float) -> tuple[Vec, Vec]:
    """The toe and angles of a foot that lands at phase 0."""
    pitch = curve({0.12: 0, gait.stance: 52, 0.47: 112, 0.68: 55, 0.9: -10, 1: 0}, phase)

    def planted(at: float) -> Vec:
        return Vec(x, 0, _LANDING - gait.speed * gait.seconds * at)

    swing = {
        gait.stance - 0.05: planted(gait.stance - 0.05),  # so the toe leaves at the ground's speed
        gait.stance: planted(gait.stance),
        0.42: Vec(x, 0.17, -0.62),
        0.56: Vec(x, 0.3, -0.45),
        0.72: Vec(x, 0.21, 0.1),
        0.89: Vec(x, 0.11, 0.55),
        1: planted(0),
    }
    return planted(phase) if phase <= gait.stance else path(swing, phase), Vec(pitch, 0, 0)
