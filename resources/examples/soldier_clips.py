"""The rifleman's animations. Keys are placed by phase, from 0 to 1 over the clip."""

from dataclasses import replace

import humanoid
from actions import actions
from animation import Clip, bake, bake_loop, curve, path
from falls import pitched_forward, thrown_back
from figure import Figure
from gait import JOG, running, wave
from humanoid import Posture, holding, sequence, shifted
from idling import waiting
from rig import Pose
from soldier_body import FORE_GRIP, SKELETON, parts
from stances import breathing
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

_HIGH_READY = replace(
    _AIMING,
    chest_angles=Vec(8, -34, 0),
    head_angles=Vec(3, 0, 0),
    right_hand=Vec(-0.16, 1.14, 0.2),
    weapon_angles=Vec(-26, 16, 0),
    right_elbow=Vec(-1, -0.6, -0.6),
)


def clips() -> list[Clip]:
    return [
        bake_loop("idle", 2.4, 36, _idle),
        bake_loop("run", JOG.seconds, JOG.steps, _run),
        bake_loop("attack", 1.0, 30, _attack),
        bake("death", 1.1, 44, _death),
        bake("death-forward", 1.2, 48, _death_forward),
        *actions(_figure()),
        bake_loop("aim", 2.0, 12, _aim),
        bake("reload", 1.0, 30, _reload),
    ]


def _figure() -> Figure:
    return Figure(
        solve=_solve,
        parts=parts(),
        rest=_LOW_READY,
        guard=_HIGH_READY,
        marching={  # the rifle is on his shoulder
            "left_hand": Vec(0.28, 0.84, 0.04),
            "left_elbow": Vec(0.2, 0, -1),
            "right_hand": Vec(-0.21, 1.29, 0.25),
            "right_elbow": Vec(-0.4, -1, -0.2),
            "weapon_angles": Vec(-132, 4, 0),
        },
        arm_swing=(0.22, 0.01),
        cheering={
            "left_hand": Vec(0.4, 1.84, 0.16),
            "left_elbow": Vec(1, -0.6, 0),
            "right_hand": Vec(-0.32, 1.96, 0.02),
            "right_elbow": Vec(-1, -0.6, 0.3),
            "weapon_angles": Vec(-68, 10, 0),
        },
        grip=FORE_GRIP,
        in_right=("rifle",),
        on_back=("pack",),
    )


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


def _aim(phase: float) -> Pose:
    return _solve(holding(breathing(_AIMING, phase, depth=0.3), FORE_GRIP))


_LOWERED = {
    "chest_angles": Vec(11, -36, 0),
    "head_angles": Vec(26, -6, 4),
    "right_hand": Vec(-0.15, 1.2, 0.2),
    "weapon_angles": Vec(-24, 16, -20),
}
_RELOAD = {0.2: _LOWERED, 0.74: _LOWERED, 1.0: vars(_AIMING)}
_POUCH = Vec(0.02, 0.99, 0.17)
_UNDER_MAGAZINE, _ON_MAGAZINE = Vec(0, -0.16, 0.15), Vec(0, -0.08, 0.14)  # from the right palm


def _reload(phase: float) -> Pose:
    """He lowers the rifle, and his left hand goes from the magazine to his pouch and back."""
    grip = {0: FORE_GRIP, 0.18: _ON_MAGAZINE, 0.6: _UNDER_MAGAZINE, 0.7: _ON_MAGAZINE}
    posture = holding(sequence(_AIMING, _RELOAD, phase), path(grip | {0.9: FORE_GRIP}, phase))
    fetch = curve({0.2: 0, 0.36: 1, 0.44: 1, 0.6: 0}, phase)
    offsets = {"left_hand": _POUCH - posture.left_hand, "left_elbow": Vec(1, 0.6, 0)}
    return _solve(shifted(posture, offsets, fetch))


_DROPPED_PACK = Transform(Vec(0.45, 0.09, -0.35), Quat.about(Y, 25) @ Quat.about(X, -90))


def _death(phase: float) -> Pose:
    pose = _solve(sequence(holding(_LOW_READY, FORE_GRIP), thrown_back(_LOW_READY), phase))
    pose["pack"] = pose["pack"].blend(_DROPPED_PACK, curve({0.45: 0, 0.76: 1}, phase))
    return pose


def _death_forward(phase: float) -> Pose:
    return _solve(sequence(holding(_LOW_READY, FORE_GRIP), pitched_forward(_LOW_READY), phase))
