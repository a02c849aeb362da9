"""The rifleman's animations. Keys are placed by phase, from 0 to 1 over the clip."""

from dataclasses import replace

import humanoid
from animation import Clip, bake, bake_loop, curve
from falls import thrown_back
from gait import JOG, running, wave
from humanoid import Posture, holding, sequence
from idling import waiting
from rig import Pose
from soldier_body import FORE_GRIP, SKELETON
from vectors import Quat, Transform, Vec, X, Y

_LOW_READY = Posture(
    hips=Vec(0, 0.918, 0),
    hips_angles=Vec(0, -14, 0),
    chest_angles=Vec(3, -20, 0),
    left_toe=Vec(0.16, 0, 0.28),
    left_foot_angles=Vec(0, 6, 0),
    right_toe=Vec(-0.24, 0, 0.07),
    right_foot_angles=Vec(0, -28, 0),
    right_knee=Vec(-0.4, 0, 1),
    right_hand=Vec(-0.13, 1.15, 0.2),
    weapon_angles=Vec(24, 42, 0),
)

_AIMING = Posture(
    hips=Vec(0, 0.875, -0.02),
    hips_angles=Vec(3, -38, 0),
    chest_angles=Vec(9, -44, 0),
    head_angles=Vec(10, -6, 15),
    left_toe=Vec(0.11, 0, 0.44),
    left_foot_angles=Vec(0, -10, 0),
    right_toe=Vec(-0.3, 0, -0.2),
    right_foot_angles=Vec(0, -58, 0),
    right_knee=Vec(-1, 0, 0.8),
    right_hand=Vec(-0.125, 1.36, 0.25),
    left_elbow=Vec(0.3, -1, 0),
    right_elbow=Vec(-1, -0.8, 0),
)


def clips() -> list[Clip]:
    return [
        bake_loop("idle", 2.4, 36, _idle),
        bake_loop("run", JOG.seconds, JOG.steps, _run),
        bake_loop("attack", 1.0, 30, _attack),
        bake("death", 1.1, 44, _death),
        bake("death-forward", 1.2, 48, _death_forward),
    ]


def _solve(posture: Posture) -> Pose:
    return humanoid.solve(SKELETON, "rifle", posture)


def _idle(phase: float) -> Pose:
    return _solve(holding(waiting(_LOW_READY, phase), FORE_GRIP))


def _run(phase: float) -> Pose:
    swing = wave(phase + 0.3)  # the shoulders turn against the hips
    legs = running(JOG, phase)
    posture = replace(
        legs,
        chest_angles=Vec(14 + 1.5 * wave(2 * phase), -10 + 9 * swing, 0),
        head_angles=Vec(4, 2 * swing, 0),
        right_hand=legs.hips + Vec(-0.12 + 0.04 * swing, 0.23, 0.27 + 0.025 * swing),
        weapon_angles=Vec(-26 + 3 * wave(2 * phase - 0.15), 58 + 9 * swing, 0),
        left_elbow=Vec(0.8, -1, -0.3),
    )
    return _solve(holding(posture, FORE_GRIP))


def _attack(phase: float) -> Pose:
    """The shot is at phase 0. The rifle kicks straight back, so the muzzle stays on target."""
    kick = curve({0: 0, 0.067: 1, 0.2: 0.5, 0.5: 0}, phase)
    rock = curve({0: 0, 0.15: 1, 0.65: 0}, phase)  # the body follows later
    posture = replace(
        _AIMING,
        hips=_AIMING.hips + Vec(0, -0.004, -0.018) * rock,
        chest_angles=_AIMING.chest_angles + Vec(-6, -5, 0) * kick,
        head_angles=_AIMING.head_angles + Vec(-5, 0, -2) * rock,
        right_hand=_AIMING.right_hand + Vec(0, 0.012, -0.07) * kick,
    )
    return _solve(holding(posture, FORE_GRIP))


_DROPPED_PACK = Transform(Vec(0.45, 0.09, -0.35), Quat.about(Y, 25) @ Quat.about(X, -90))


def _death(phase: float) -> Pose:
    pose = _solve(sequence(holding(_LOW_READY, FORE_GRIP), thrown_back(_LOW_READY), phase))
    pose["pack"] = pose["pack"].blend(_DROPPED_PACK, curve({0.45: 0, 0.76: 1}, phase))
    return pose


_PITCHED_FORWARD = {
    0.13: {  # hit, he doubles over
        "hips": Vec(0, 0.87, -0.09),
        "hips_angles": Vec(8, -10, 0),
        "chest_angles": Vec(26, -8, 0),
        "head_angles": Vec(8, 0, 0),
        "left_hand": Vec(0.04, 1.06, 0.14),
        "left_elbow": Vec(1, -0.3, 0),
        "right_hand": Vec(-0.28, 0.98, 0.2),
        "weapon_angles": Vec(22, 15, 0),
        "left_toe": _LOW_READY.left_toe,
        "right_toe": Vec(-0.2, 0.04, -0.08),
    },
    0.27: {
        "left_toe": Vec(0.15, 0.05, -0.05),
        "right_toe": Vec(-0.16, 0, -0.38),
        "left_foot_angles": Vec(35, 0, 0),
        "right_foot_angles": Vec(45, -5, 0),
        "right_knee": Vec(-0.1, 0, 1),
    },
    0.45: {  # on his knees
        "hips": Vec(0, 0.505, -0.07),
        "hips_angles": Vec(10, 0, 0),
        "chest_angles": Vec(18, 4, 0),
        "head_angles": Vec(36, 0, -6),
        "left_hand": Vec(0.1, 0.66, 0.2),
        "right_hand": Vec(-0.36, 0.5, 0.16),
        "weapon_angles": Vec(14, -6, -25),
        "left_toe": Vec(0.14, 0, -0.48),
        "right_toe": Vec(-0.16, 0, -0.5),
        "left_foot_angles": Vec(88, 0, 0),
        "right_foot_angles": Vec(88, 0, 0),
        "left_knee": Vec(0.1, -0.6, 1),
        "right_knee": Vec(-0.1, -0.6, 1),
    },
    0.64: {  # he topples
        "hips": Vec(0, 0.466, 0.14),
        "hips_angles": Vec(42, 0, 0),
        "chest_angles": Vec(50, 3, 0),
        "head_angles": Vec(46, 10, 0),
        "left_hand": Vec(0.36, 0.4, 0.68),
        "right_hand": Vec(-0.48, 0.3, 0.32),
        "left_toe": Vec(0.14, 0, -0.54),
        "right_toe": Vec(-0.16, 0, -0.55),
        "left_knee": Vec(0.2, -1, 0.4),
        "right_knee": Vec(-0.2, -1, 0.4),
    },
    0.8: {  # face down
        "hips": Vec(0, 0.16, 0.29),
        "hips_angles": Vec(90, 0, 0),
        "chest_angles": Vec(93, 0, 0),
        "head_angles": Vec(82, 55, 0),
        "left_hand": Vec(0.42, 0.055, 1.0),
        "right_hand": Vec(-0.54, 0.05, 0.3),
        "weapon_angles": Vec(2, -16, -90),
        "left_elbow": Vec(1, -0.15, -0.4),
        "right_elbow": Vec(-1, -0.15, 0.6),
        "left_toe": Vec(0.2, 0.05, -0.62),
        "right_toe": Vec(-0.22, 0.12, -0.64),
        "left_knee": Vec(1, -0.4, 0),
        "right_knee": Vec(-1, -0.5, 0),
    },
    0.88: {"chest_angles": Vec(89, 0, 0)},
    1.0: {
        "hips": Vec(0, 0.15, 0.3),
        "chest_angles": Vec(93, 0, 0),
        "head_angles": Vec(82, 65, 0),
        "left_toe": Vec(0.32, 0, -0.58),
        "right_toe": Vec(-0.36, 0, -0.63),
        "left_foot_angles": Vec(100, 65, 0),
        "right_foot_angles": Vec(105, -50, 0),
        "left_knee": Vec(1, -0.1, 0),
        "right_knee": Vec(-1, -0.2, 0),
    },
}


def _death_forward(phase: float) -> Pose:
    return _solve(sequence(holding(_LOW_READY, FORE_GRIP), _PITCHED_FORWARD, phase))
