"""The spearman's animations. Keys are placed by phase, from 0 to 1 over the clip."""

from dataclasses import replace

import humanoid
from actions import actions, block, death_forward
from animation import Clip, bake, bake_loop
from falls import amended, thrown_back_with_shield
from figure import Figure
from gait import JOG, running, wave
from humanoid import Posture, sequence
from idling import waiting
from rig import Pose
from spearman_body import SKELETON, parts
from vectors import Vec

_AT_EASE = Posture(
    hips=Vec(0, 0.915, 0),
    hips_angles=Vec(0, -6, 0),
    chest_angles=Vec(1, -6, 0),
    left_toe=Vec(0.18, 0, 0.25),
    left_foot_angles=Vec(0, 10, 0),
    right_toe=Vec(-0.22, 0, 0.12),
    right_foot_angles=Vec(0, -20, 0),
    right_knee=Vec(-0.3, 0, 1),
    left_hand=Vec(0.23, 1.06, 0.27),
    left_elbow=Vec(1, -0.6, -0.6),
    shield_angles=Vec(-10, 28, 0),
    right_hand=Vec(-0.34, 1.02, 0.22),
    weapon_angles=Vec(-88, 0, 0),
)

_ON_GUARD = Posture(
    hips=Vec(0, 0.84, 0),
    hips_angles=Vec(4, -30, 0),
    chest_angles=Vec(9, -30, 0),
    head_angles=Vec(2, 0, 0),
    left_toe=Vec(0.14, 0, 0.48),
    right_toe=Vec(-0.26, 0, -0.16),
    right_foot_angles=Vec(0, -40, 0),
    right_knee=Vec(-0.6, 0, 1),
    left_hand=Vec(0.17, 1.13, 0.46),
    left_elbow=Vec(1, -0.7, -0.3),
    shield_angles=Vec(-10, 10, 0),
    right_hand=Vec(-0.31, 1.08, 0.04),
    right_elbow=Vec(-0.5, -0.2, -1),
    weapon_angles=Vec(-4, 3, 0),
)


def clips() -> list[Clip]:
    figure = _figure()
    return [
        bake_loop("idle", 2.8, 36, _idle),
        bake_loop("run", JOG.seconds, JOG.steps, _run),
        bake_loop("attack-thrust", 1.0, 40, _thrust),
        bake("death", 1.2, 48, _death),
        *actions(figure),
        death_forward(figure),
        block(figure),
    ]


def _figure() -> Figure:
    return Figure(
        solve=_solve,
        parts=parts(),
        rest=_AT_EASE,
        guard=_ON_GUARD,
        marching={
            "left_hand": Vec(0.24, 1.1, 0.29),
            "right_hand": Vec(-0.33, 1.17, 0.25),
            "right_elbow": Vec(-0.4, -1, -0.6),
            "weapon_angles": Vec(-80, 0, 0),
        },
        arm_swing=(0.03, 0.04),
        cheering={
            "left_hand": Vec(0.4, 1.16, 0.26),
            "shield_angles": Vec(-10, 50, 0),
            "right_hand": Vec(-0.37, 1.93, 0.14),
            "right_elbow": Vec(-1, -0.6, 0),
            "weapon_angles": Vec(-82, 0, 0),
        },
        kneeling={  # the butt is braced on the ground
            "right_hand": Vec(-0.31, 0.56, 0.12),
            "weapon_angles": Vec(-31, 3, 0),
        },
        in_left=("shield",),
        in_right=("spear",),
    )


def _solve(posture: Posture) -> Pose:
    return humanoid.solve(SKELETON, "spear", posture)


def _idle(phase: float) -> Pose:
    return _solve(waiting(_AT_EASE, phase))


def _run(phase: float) -> Pose:
    """He carries the spear sloped up, so that it clears the rank in front."""
    swing, bounce = wave(phase + 0.3), wave(2 * phase - 0.15)
    legs = running(JOG, phase)
    posture = replace(
        legs,
        chest_angles=Vec(13 + 1.5 * bounce, -8 + 7 * swing, 0),
        head_angles=Vec(2, 2 * swing, 0),
        left_hand=legs.hips + Vec(0.22, 0.25 + 0.01 * bounce, 0.4 - 0.04 * swing),
        left_elbow=_ON_GUARD.left_elbow,
        shield_angles=Vec(-4 + 2 * bounce, 26 + 5 * swing, 0),
        right_hand=legs.hips + Vec(-0.33, 0.2 + 0.02 * swing, 0.2 + 0.09 * swing),
        right_elbow=Vec(-0.4, -0.4, -1),
        weapon_angles=Vec(-52 + 2 * bounce, -2, 0),
    )
    return _solve(posture)


_THRUST = {
    0.28: {  # he draws the spear back
        "hips": Vec(-0.02, 0.84, -0.07),
        "hips_angles": Vec(0, -40, 0),
        "chest_angles": Vec(2, -52, 0),
        "right_hand": Vec(-0.3, 1.13, -0.3),
        "weapon_angles": Vec(-2, 3, 0),
        "left_hand": Vec(0.14, 1.16, 0.42),
        "shield_angles": Vec(-10, 4, 0),
        "left_toe": _ON_GUARD.left_toe,
        "right_foot_angles": _ON_GUARD.right_foot_angles,
    },
    0.36: {"left_toe": Vec(0.14, 0.06, 0.55)},
    0.45: {  # the point lands as he steps in
        "hips": Vec(0, 0.79, 0.11),
        "hips_angles": Vec(9, -4, 0),
        "chest_angles": Vec(15, 8, 0),
        "right_hand": Vec(-0.19, 1.16, 0.66),
        "right_elbow": Vec(-0.8, -1, -0.3),
        "weapon_angles": Vec(-3, 5, 0),
        "left_hand": Vec(0.34, 1.08, 0.4),
        "shield_angles": Vec(-4, 42, 0),
        "left_toe": Vec(0.14, 0, 0.62),
        "right_foot_angles": Vec(26, -26, 0),
    },
    0.57: {
        "hips": Vec(0, 0.79, 0.1),
        "chest_angles": Vec(15, 7, 0),
        "right_hand": Vec(-0.2, 1.14, 0.62),
        "left_toe": Vec(0.14, 0, 0.62),
    },
    0.74: {"left_toe": Vec(0.14, 0.04, 0.55)},
    0.9: {"left_toe": _ON_GUARD.left_toe},
    1.0: vars(_ON_GUARD),
}


def _thrust(phase: float) -> Pose:
    return _solve(sequence(_ON_GUARD, _THRUST, phase))


# The spear topples backwards with him, so that its butt stays out of the ground.
_FALL_WITH_SPEAR = {
    0.12: {"weapon_angles": Vec(-96, 0, 0)},
    0.42: {"weapon_angles": Vec(-131, 6, 0)},
    0.62: {"weapon_angles": Vec(-153, 9, 0)},
    0.86: {"weapon_angles": Vec(-180, 12, 0)},
}


def _death(phase: float) -> Pose:
    keys = amended(thrown_back_with_shield(_AT_EASE), _FALL_WITH_SPEAR)
    return _solve(sequence(_AT_EASE, keys, phase))
