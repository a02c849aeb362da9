"""A march and a panicked run, both on the spot. The left foot lands at phase 0."""

import math
from dataclasses import replace

from animation import curve, path
from figure import Figure
from gait import SPRINT, Gait, running, wave
from humanoid import TOE, Posture
from vectors import Vec, Z

MARCH = Gait(speed=1.7, seconds=0.96, steps=32, stance=18 / 32)

_LANDING = 0.53  # z of the toe once the foot is flat, traced back to the moment that it lands
_TRACK = 0.095  # x of the left foot
_SOLE = TOE.z + 0.07  # from the heel to the toe


def marching(figure: Figure, phase: float) -> Posture:
    """He vaults over each planted leg in turn, and his arms swing against his legs."""
    swing = wave(phase + 0.25)  # 1 when the left foot is ahead
    left_toe, left_angles = _foot(phase, _TRACK)
    right_toe, right_angles = _foot((phase + 0.5) % 1, -_TRACK)
    hips = Vec(0.018 * wave(phase), 0.897 - 0.025 * wave(2 * phase + 0.21), 0)
    arms = replace(figure.rest, **figure.marching)
    carried = hips - figure.rest.hips
    left_swing, right_swing = figure.arm_swing
    return replace(
        arms,
        hips=hips,
        hips_angles=Vec(2, -7 * swing, 0),
        chest_angles=Vec(4, 4 * swing, 0),
        head_angles=Vec(),
        left_toe=left_toe,
        right_toe=right_toe,
        left_foot_angles=left_angles,
        right_foot_angles=right_angles,
        left_knee=Z,
        right_knee=Z,
        left_hand=arms.left_hand + carried + _arc(-left_swing * swing),
        right_hand=arms.right_hand + carried + _arc(right_swing * swing),
        weapon_angles=arms.weapon_angles + Vec(1.5 * wave(2 * phase), 0, 0),
    )


def fleeing(figure: Figure, phase: float) -> Posture:
    """He runs with his head thrown back, his left arm flailing and his weapon dragged behind."""
    swing, bounce = wave(phase + 0.3), wave(2 * phase - 0.15)
    legs = running(SPRINT, phase)
    flail = 0.12 if figure.in_left else 0.26
    return replace(
        legs,
        chest_angles=Vec(24 + 3 * bounce, -10 + 13 * swing, 4 * wave(phase)),
        head_angles=Vec(-12 + 4 * bounce, -14 + 9 * swing, 0),
        left_hand=legs.hips + Vec(0.42, 0.32 - flail * swing, 0.27 - flail * swing),
        left_elbow=Vec(0.5, -0.8, -1),
        shield_angles=figure.shield_trailing + Vec(8 * swing, 0, 0),
        right_hand=legs.hips + Vec(-0.38, 0.06 - 0.04 * swing, -0.08 + 0.13 * swing),
        right_elbow=Vec(-0.5, 0.4, -1),
        weapon_angles=Vec(22 + 4 * bounce, -170 + 4 * swing, 0),
    )


def _arc(forward: float) -> Vec:
    """How a hand that hangs from the shoulder moves as it swings."""
    return Vec(0, forward**2, forward)


def _foot(phase: float, x: float) -> tuple[Vec, Vec]:
    """The toe and angles of a foot that lands on its heel at phase 0 and leaves from its toe."""
    pitches = {0: -18, 0.11: 0, 0.32: 0, 0.5: 30, MARCH.stance + 0.06: 62, 0.82: 12, 1: -18}
    angles = Vec(curve(pitches, phase), 0, 0)

    def planted(at: float) -> Vec:
        return Vec(x, 0, _LANDING - MARCH.speed * MARCH.seconds * at)

    swing = {
        MARCH.stance - 0.05: planted(MARCH.stance - 0.05),  # so it leaves at the ground's speed
        MARCH.stance: planted(MARCH.stance),
        0.62: Vec(x, 0.035, -0.42),
        0.78: Vec(x, 0.05, 0.08),
        0.94: Vec(x, 0.03, 0.545),
        1: planted(0),
    }
    toe = planted(phase) if phase <= MARCH.stance else path(swing, phase)
    raised = math.radians(min(angles.x, 0))  # a raised toe draws back, as the heel is the pivot
    return toe - Z * (_SOLE * (1 - math.cos(raised))), angles
