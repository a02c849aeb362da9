"""The longbowman's animations. Keys are placed by phase, from 0 to 1 over the clip.

A posture's `shield_angles` aim his bow. The arrow stays in the quiver unless he is shooting it.
"""

import math
from dataclasses import replace

import humanoid
from actions import actions, death_forward
from animation import Clip, bake, bake_loop, curve
from archer_body import BRACE, HALF_STRING, LIMBS, NOCK_IN_QUIVER, SKELETON, parts
from falls import amended, thrown_back
from figure import Figure
from gait import JOG, running, wave
from humanoid import Posture, aim, sequence
from idling import waiting
from rig import Pose
from stances import breathing
from vectors import Quat, Transform, Vec, X, Y, Z

_SLUNG = Quat.about(Z, 20) @ Quat.about(X, 86)  # the quiver, from the chest

_AT_EASE = Posture(
    hips=Vec(0, 0.91, 0),
    hips_angles=Vec(0, -28, 0),
    chest_angles=Vec(1, -20, 0),
    left_toe=Vec(0.1, 0, 0.36),
    left_foot_angles=Vec(0, -14, 0),
    right_toe=Vec(-0.29, 0, -0.06),
    right_foot_angles=Vec(0, -58, 0),
    right_knee=Vec(-1, 0, 0.8),
    left_hand=Vec(0.27, 1.0, 0.34),
    left_elbow=Vec(0.8, -0.6, -0.8),
    shield_angles=Vec(24, -20, -6),
    right_hand=Vec(-0.29, 0.84, -0.02),
    right_elbow=Vec(-0.4, 0, -1),
)


def clips() -> list[Clip]:
    figure = _figure()
    return [
        bake_loop("idle", 3.0, 36, _idle),
        bake_loop("run", JOG.seconds, JOG.steps, _run),
        bake_loop("attack-shoot", 2.4, 120, _shoot),
        bake("death", 1.2, 48, _death),
        *actions(figure),
        death_forward(figure),
        bake_loop("aim", 2.0, 12, _aim),
    ]


def _figure() -> Figure:
    grip, bow_angles = Vec(0.04, 1.22, 0.48), Vec(6, 0, 24)
    guard = replace(
        _AT_EASE,
        hips=Vec(0, 0.875, 0),
        chest_angles=Vec(7, -32, 0),
        left_hand=grip,
        shield_angles=bow_angles,
        right_hand=_on_string(grip, bow_angles, BRACE),
        right_elbow=Vec(-1, -0.5, -0.2),
    )
    return Figure(
        solve=_solve,
        parts=parts(),
        rest=_AT_EASE,
        guard=guard,
        marching={
            "left_hand": Vec(0.33, 0.98, 0.16),
            "left_elbow": Vec(0.3, -0.2, -1),
            "shield_angles": Vec(36, -6, -8),
            "right_hand": Vec(-0.29, 0.84, 0.04),
        },
        arm_swing=(0.08, 0.22),
        cheering={
            "left_hand": Vec(0.38, 1.93, 0.18),
            "left_elbow": Vec(1, -0.6, 0),
            "shield_angles": Vec(-20, 20, 10),
            "right_hand": Vec(-0.4, 1.84, 0.02),
            "right_elbow": Vec(-1, -0.6, 0.3),
        },
        kneeling={"shield_angles": bow_angles._replace(z=38)},
        shield_flat=Vec(0, 0, -90),
        shield_trailing=Vec(66, 0, -8),
        in_left=tuple(f"{half}_limb" for half in LIMBS),
        on_back=("quiver", "arrow"),
    )


def _solve(posture: Posture, draw: float = BRACE) -> Pose:
    """`draw` is the distance from the grip to the middle of the string."""
    pose = humanoid.solve(SKELETON, "arrow", posture)
    pose.turn("bow", aim(posture.shield_angles) @ Quat.about(X, -90))
    _bend_bow(pose, draw)
    pose.turn("quiver", pose["chest"].rotation @ _SLUNG)
    pose["arrow"] = pose["quiver"] @ Transform(NOCK_IN_QUIVER)
    return pose


def _bend_bow(pose: Pose, draw: float) -> None:
    """Each limb turns back just far enough for the halves of the string to meet."""
    limb = math.hypot(BRACE, HALF_STRING)
    tip = (BRACE**2 + draw**2) / (2 * draw)  # how far it is behind the grip
    flex = math.degrees(math.asin(tip / limb) - math.asin(BRACE / limb))
    slant = math.degrees(math.asin((draw - tip) / HALF_STRING))
    for half, way in LIMBS.items():
        pose.turn(f"{half}_limb", pose["bow"].rotation @ Quat.about(X, -way * flex))
        pose.turn(f"{half}_string", pose["bow"].rotation @ Quat.about(X, way * slant))


def _idle(phase: float) -> Pose:
    return _solve(waiting(_AT_EASE, phase))


def _aim(phase: float) -> Pose:
    """He waits with his eyes on the target, in the pose in which a shot starts."""
    return _solve(breathing(_AT_EASE, phase, depth=0.6))


def _run(phase: float) -> Pose:
    """He carries the bow at his side, and his free arm swings against the legs."""
    swing, bounce = wave(phase + 0.3), wave(2 * phase - 0.15)
    legs = running(JOG, phase)
    posture = replace(
        legs,
        chest_angles=Vec(13 + 1.5 * bounce, 10 * swing, 0),
        head_angles=Vec(3, 2 * swing, 0),
        left_hand=legs.hips + Vec(0.35, 0.16 - 0.03 * swing, 0.2 - 0.13 * swing),
        left_elbow=Vec(0.4, -0.4, -1),
        shield_angles=Vec(42 + 7 * swing, -6, -8),
        right_hand=legs.hips + Vec(-0.27, 0.2 + 0.08 * swing, 0.17 + 0.22 * swing),
        right_elbow=Vec(-0.4, -0.4, -1),
    )
    return _solve(posture)


_TAKEN, _NOCKED, _DRAWN, _LOOSED = 0.11, 0.25, 0.41, 0.45
_FULL_DRAW = 0.7
_NOCKING = {"left_hand": Vec(-0.08, 1.3, 0.46), "shield_angles": Vec(4, 0, 20)}
_AIMING = {
    "hips": Vec(0, 0.895, -0.02),
    "hips_angles": Vec(-3, -55, 0),
    "chest_angles": Vec(-13, -76, 0),
    "head_angles": Vec(-20, -12, 0),
    "left_hand": Vec(-0.14, 1.79, 0.51),
    "left_elbow": Vec(1, -1, 0),
    "shield_angles": Vec(-25, 0, 8),
    "right_elbow": Vec(-0.7, 0.1, -1),
}


def _on_string(left_hand: Vec, bow_angles: Vec, draw: float) -> Vec:
    return left_hand - aim(bow_angles).rotate(Z * draw)


_ANCHOR = _on_string(_AIMING["left_hand"], _AIMING["shield_angles"], _FULL_DRAW)

_SHOOT = {
    0.055: {"right_hand": Vec(-0.42, 1.32, 0.1), "right_elbow": Vec(-0.6, -1, 0)},
    _TAKEN: {  # he reaches over his shoulder for an arrow
        "chest_angles": Vec(3, -30, 0),
        "right_hand": Vec(-0.1, 1.66, -0.27),
        "right_elbow": Vec(-1, 0.4, 0.5),
        "weapon_angles": Vec(75, 40, 0),
    },
    0.17: {"right_hand": Vec(-0.28, 1.78, 0.02), "weapon_angles": Vec(52, 10, 0)},
    _NOCKED: {
        **_NOCKING,
        "chest_angles": Vec(6, -42, 0),
        "head_angles": Vec(12, -12, 0),
        "right_hand": _on_string(_NOCKING["left_hand"], _NOCKING["shield_angles"], BRACE),
        "right_elbow": Vec(-1, -0.2, -0.2),
        "weapon_angles": _NOCKING["shield_angles"],
    },
    _DRAWN: _AIMING,
    _LOOSED: {**_AIMING, "right_hand": _ANCHOR},
    0.49: {"right_hand": _ANCHOR + Vec(-0.07, 0, -0.15)},  # his hand flies back
    0.64: {  # and he watches the arrow go
        **_AIMING,
        "left_hand": Vec(-0.1, 1.74, 0.55),
        "shield_angles": Vec(-16, 0, 10),
        "right_hand": _ANCHOR + Vec(-0.13, -0.04, -0.18),
    },
    0.8: {"right_hand": Vec(-0.37, 1.1, -0.1), "right_elbow": Vec(-0.3, -0.4, -1)},
    0.97: vars(_AT_EASE),
}
_DRAW = {_NOCKED: BRACE, _DRAWN: _FULL_DRAW, _LOOSED: _FULL_DRAW, _LOOSED + 0.008: BRACE}


def _shoot(phase: float) -> Pose:
    """A loosed arrow is back in the quiver by the next key, as the battle draws its flight."""
    posture, draw = sequence(_AT_EASE, _SHOOT, phase), curve(_DRAW, phase)
    if _NOCKED <= phase <= _LOOSED:
        nock = _on_string(posture.left_hand, posture.shield_angles, draw)
        posture = replace(posture, right_hand=nock, weapon_angles=posture.shield_angles)
    pose = _solve(posture, draw)
    if phase <= _LOOSED:
        in_hand = Transform(posture.right_hand, aim(posture.weapon_angles))
        pose["arrow"] = pose["arrow"].blend(in_hand, curve({_TAKEN: 0, _TAKEN + 0.03: 1}, phase))
    return pose


# The bow lands flat, and the quiver slips off so that he can lie on his back.
_FALL_WITH_BOW = {
    0.12: {"shield_angles": Vec(6, 0, -12)},
    0.42: {"shield_angles": Vec(-24, 30, -35)},
    0.62: {"shield_angles": Vec(-12, 70, -62)},
    0.86: {"shield_angles": Vec(0, 95, -90)},
}
_DROPPED_QUIVER = Transform(Vec(-0.42, 0.07, -1.0), Quat.about(Y, 10))


def _death(phase: float) -> Pose:
    pose = _solve(sequence(_AT_EASE, amended(thrown_back(_AT_EASE), _FALL_WITH_BOW), phase))
    pose["quiver"] = pose["quiver"].blend(_DROPPED_QUIVER, curve({0.52: 0, 0.77: 1}, phase))
    pose["arrow"] = pose["quiver"] @ Transform(NOCK_IN_QUIVER)
    return pose
