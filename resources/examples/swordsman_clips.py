"""The swordsman's animations. Keys are placed by phase, from 0 to 1 over the clip."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import humanoid
from actions import actions, block, death_forward
from animation import Clip, bake, bake_loop, curve
from falls import thrown_back_with_shield
from figure import Figure
from gait import SPRINT, running, wave
from humanoid import Posture, sequence
from idling import waiting
from rig import Pose
from swordsman_body import FLAP_CORNER, FLAP_LENGTH, SKELETON, parts
from vectors import Quat, Vec, X, Y

_AT_EASE = Posture(
    hips=Vec(0, 0.915, 0),
    hips_angles=Vec(0, -10, 0),
    chest_angles=Vec(2, -10, 0),
    left_toe=Vec(0.18, 0, 0.28),
    left_foot_angles=Vec(0, 8, 0),
    right_toe=Vec(-0.25, 0, 0.08),
    right_foot_angles=Vec(0, -26, 0),
    right_knee=Vec(-0.4, 0, 1),
    left_hand=Vec(0.25, 1.08, 0.3),
    left_elbow=Vec(1, -0.6, -0.6),
    shield_angles=Vec(-4, 32, 0),
    right_hand=Vec(-0.32, 1.0, 0.2),
    weapon_angles=Vec(-48, -20, -25),
)

_ON_GUARD = Posture(
    hips=Vec(0, 0.85, 0),
    hips_angles=Vec(4, -22, 0),
    chest_angles=Vec(9, -20, 0),
    head_angles=Vec(4, 0, 0),
    left_toe=Vec(0.16, 0, 0.45),
    right_toe=Vec(-0.25, 0, -0.12),
    right_foot_angles=Vec(0, -35, 0),
    right_knee=Vec(-0.5, 0, 1),
    left_hand=Vec(0.17, 1.12, 0.44),
    left_elbow=Vec(1, -0.7, -0.3),
    shield_angles=Vec(-4, 14, 0),
    right_hand=Vec(-0.34, 1.08, 0.22),
    weapon_angles=Vec(-42, -4, 0),
)


def clips() -> list[Clip]:
    figure = _figure()
    return [
        bake_loop("idle", 2.6, 36, _idle),
        bake_loop("run", SPRINT.seconds, SPRINT.steps, _run),
        bake_loop("attack-slash", 0.8, 40, partial(_attack, _SLASH)),
        bake_loop("attack-thrust", 0.8, 40, partial(_attack, _THRUST)),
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
            "left_hand": Vec(0.27, 1.1, 0.28),
            "shield_angles": Vec(-4, 38, 0),
            "right_hand": Vec(-0.31, 0.96, 0.16),
            "right_elbow": Vec(-0.3, -0.2, -1),
            "weapon_angles": Vec(-50, -8, 0),
        },
        arm_swing=(0.03, 0.12),
        cheering={
            "left_hand": Vec(0.4, 1.16, 0.24),
            "shield_angles": Vec(-8, 54, 0),
            "right_hand": Vec(-0.33, 1.96, 0.08),
            "right_elbow": Vec(-1, -0.6, 0.3),
            "weapon_angles": Vec(-76, -20, 0),
        },
        in_left=("shield",),
        in_right=("sword",),
    )


def _solve(posture: Posture, flare: float = 7) -> Pose:
    """Each flap of the tabard rests on the nearer thigh, `flare` degrees clear of it."""
    pose = humanoid.solve(SKELETON, "sword", posture)
    thighs = [pose.local(f"{side}_thigh").rotation.rotate(-Y) for side in ("left", "right")]
    swings = [math.degrees(math.atan2(-thigh.z, -thigh.y)) for thigh in thighs]
    _hang(pose, "front_flap", min(*swings, 0) - flare, way=1)
    _hang(pose, "back_flap", max(*swings, 0) + flare, way=-1)
    return pose


def _hang(pose: Pose, flap: str, swing: float, way: int) -> None:
    """Swings a flap back by `swing` degrees, then as far as the ground pushes it.

    `way` is 1 if the ground pushes it back, and -1 if forward.
    """
    for push in range(90):
        pose.turn(flap, pose["hips"].rotation @ Quat.about(X, swing + way * push))
        corners = [pose[flap].apply(FLAP_CORNER._replace(x=x * FLAP_CORNER.x)) for x in (1, -1)]
        if all(point.y > 0.02 for point in (pose[flap].apply(-Y * FLAP_LENGTH), *corners)):
            return


def _idle(phase: float) -> Pose:
    return _solve(waiting(_AT_EASE, phase))


def _run(phase: float) -> Pose:
    """He charges behind the shield, and the sword arm swings against the legs."""
    swing, bounce = wave(phase + 0.3), wave(2 * phase - 0.15)
    legs = running(SPRINT, phase)
    posture = replace(
        legs,
        chest_angles=Vec(17 + 1.5 * bounce, -6 + 10 * swing, 0),
        head_angles=Vec(5, 2 * swing, 0),
        left_hand=legs.hips + Vec(0.22, 0.27 + 0.01 * bounce, 0.43 - 0.04 * swing),
        left_elbow=_ON_GUARD.left_elbow,
        shield_angles=Vec(3 + 2 * bounce, 24 + 6 * swing, 0),
        right_hand=legs.hips + Vec(-0.34, 0.2 + 0.07 * swing, 0.22 + 0.17 * swing),
        right_elbow=Vec(-0.4, -0.4, -1),
        weapon_angles=Vec(-50 - 13 * swing, -10, 0),
    )
    return _solve(posture)


_SLASH = {
    0.28: {  # the sword is drawn back over his shoulder
        "hips": Vec(-0.02, 0.87, -0.05),
        "hips_angles": Vec(0, -30, 0),
        "chest_angles": Vec(-4, -42, 0),
        "right_hand": Vec(-0.36, 1.68, -0.02),
        "right_elbow": Vec(-1, -0.3, 0.3),
        "weapon_angles": Vec(-135, 25, 0),
        "left_hand": Vec(0.14, 1.18, 0.44),
        "shield_angles": Vec(-6, 6, 0),
        "right_foot_angles": _ON_GUARD.right_foot_angles,
    },
    0.38: {"right_hand": Vec(-0.3, 1.62, 0.36), "weapon_angles": Vec(-72, -16, 25)},
    0.46: {  # the blow lands
        "hips": Vec(0.01, 0.83, 0.03),
        "chest_angles": Vec(10, 10, 0),
        "right_hand": Vec(-0.14, 1.17, 0.56),
        "right_elbow": Vec(-1, -0.8, -0.2),
        "weapon_angles": Vec(-16, 4, 35),
        "left_hand": Vec(0.42, 1.08, 0.26),
        "shield_angles": Vec(0, 58, 0),
    },
    0.6: {  # and follows through, down and to his left
        "hips": Vec(0.02, 0.8, 0.05),
        "hips_angles": Vec(9, 4, 0),
        "chest_angles": Vec(20, 28, 0),
        "head_angles": Vec(12, 6, 0),
        "right_hand": Vec(0.04, 0.9, 0.56),
        "weapon_angles": Vec(32, 36, 40),
        "left_hand": Vec(0.46, 1.06, 0.14),
        "left_elbow": Vec(0.4, -0.6, -1),
        "shield_angles": Vec(4, 74, 0),
        "right_foot_angles": Vec(24, -22, 0),
    },
    0.8: {
        "right_hand": Vec(-0.24, 0.98, 0.38),
        "weapon_angles": Vec(-4, 0, 15),
        "left_hand": Vec(0.33, 1.1, 0.36),
    },
}

_THRUST = {
    0.28: {  # he coils, with the point levelled
        "hips": Vec(-0.02, 0.84, -0.07),
        "hips_angles": Vec(0, -32, 0),
        "chest_angles": Vec(3, -46, 0),
        "right_hand": Vec(-0.33, 1.12, -0.14),
        "right_elbow": Vec(-0.4, 0, -1),
        "weapon_angles": Vec(-4, 6, 0),
        "left_hand": Vec(0.12, 1.15, 0.42),
        "shield_angles": Vec(-4, 4, 0),
        "left_toe": _ON_GUARD.left_toe,
        "right_foot_angles": _ON_GUARD.right_foot_angles,
    },
    0.37: {"left_toe": Vec(0.16, 0.06, 0.52)},
    0.46: {  # the blow lands as he steps in
        "hips": Vec(0, 0.8, 0.04),
        "hips_angles": Vec(7, 0, 0),
        "chest_angles": Vec(8, 10, 0),
        "right_hand": Vec(-0.17, 1.08, 0.54),
        "right_elbow": Vec(-0.8, -1, -0.3),
        "weapon_angles": Vec(-10, 10, 30),
        "left_hand": Vec(0.38, 1.08, 0.28),
        "shield_angles": Vec(0, 52, 0),
        "left_toe": Vec(0.16, 0, 0.58),
        "right_foot_angles": Vec(26, -22, 0),
    },
    0.6: {
        "hips": Vec(0, 0.79, 0.05),
        "chest_angles": Vec(9, 12, 0),
        "right_hand": Vec(-0.17, 1.07, 0.53),
        "weapon_angles": Vec(-10, 10, 45),
        "left_hand": Vec(0.39, 1.07, 0.27),
        "left_toe": Vec(0.16, 0, 0.58),
    },
    0.76: {"left_toe": Vec(0.16, 0.04, 0.52)},
    0.9: {"left_toe": _ON_GUARD.left_toe},
}


def _attack(keys: Mapping[float, Mapping[str, Vec]], phase: float) -> Pose:
    """Every attack starts and ends on guard, so that any can follow any other."""
    return _solve(sequence(_ON_GUARD, {**keys, 1.0: vars(_ON_GUARD)}, phase))


def _death(phase: float) -> Pose:
    keys = thrown_back_with_shield(_AT_EASE)
    return _solve(sequence(_AT_EASE, keys, phase), flare=curve({0.4: 7, 0.7: 0}, phase))
