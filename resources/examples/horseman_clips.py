"""The horseman's animations. Keys are placed by phase, from 0 to 1 over the clip.

The rider is posed as if the horse stood still, and is then carried along with its body.
"""

from dataclasses import replace

import horse_body
import horse_poses
import humanoid
from animation import Clip, bake, bake_loop, curve
from gait import wave
from horse_poses import GALLOP, WALK
from horseman_body import RIDER, SEAT, SKELETON
from humanoid import Posture, sequence, shifted
from idling import waiting
from reactions import flinching
from rig import Pose
from stances import breathing, cheering
from vectors import Transform, Vec

_SEATED = Posture(
    hips=SEAT,
    chest_angles=Vec(2, 0, 0),
    left_toe=Vec(0.42, 0.88, 0.2),
    right_toe=Vec(-0.42, 0.88, 0.2),
    left_foot_angles=Vec(-8, 14, 0),
    right_foot_angles=Vec(-8, -14, 0),
    left_knee=Vec(1, 0.3, 0.9),
    right_knee=Vec(-1, 0.3, 0.9),
    left_hand=Vec(0.3, 1.83, 0.2),
    left_elbow=Vec(1, -0.6, -0.8),
    shield_angles=Vec(-8, 56, 0),
    right_hand=Vec(-0.34, 1.8, 0.2),
    weapon_angles=Vec(-62, -14, 0),
)

_ON_GUARD = replace(
    _SEATED,
    chest_angles=Vec(8, -8, 0),
    left_hand=Vec(0.27, 1.9, 0.3),
    shield_angles=Vec(-6, 42, 0),
    right_hand=Vec(-0.38, 2.0, 0.26),
    right_elbow=Vec(-0.8, -1, -0.5),
    weapon_angles=Vec(-70, -10, 0),
)


def clips() -> list[Clip]:
    return [
        bake_loop("idle", 3.2, 48, _idle),
        bake_loop("run", GALLOP.seconds, GALLOP.steps, _run),
        bake_loop("attack-slash", 1.1, 40, _slash),
        bake("death", 1.6, 48, _death),
        bake_loop("walk", WALK.seconds, WALK.steps, _walk),
        bake_loop("ready", 2.4, 24, _ready),
        bake("hit", 0.5, 15, _hit),
        bake_loop("cheer", 1.0, 20, _cheer),
    ]


def _mount(horse: Pose, posture: Posture) -> Pose:
    rider = humanoid.solve(RIDER, "sword", posture)
    carried = horse["horse_body"] @ Transform(-horse_body.CENTRE)
    pose = Pose(SKELETON)
    for name in SKELETON:
        pose[name] = carried @ rider[name] if name in RIDER else horse[name]
    return pose


def _idle(phase: float) -> Pose:
    return _mount(horse_poses.standing(phase), waiting(_SEATED, phase))


def _run(phase: float) -> Pose:
    """He leans forward with his sword held out, and sways against the horse's rocking."""
    rock, bounce = wave(phase - 0.3), wave(phase - 0.7)
    posture = replace(
        _SEATED,
        hips=SEAT + Vec(0, 0.03 + 0.02 * bounce, 0.03),
        hips_angles=Vec(10, 0, 0),
        chest_angles=Vec(18 - 5 * rock, 6, 0),
        head_angles=Vec(2 - 4 * rock, 0, 0),
        left_hand=Vec(0.28, 1.85 + 0.02 * rock, 0.36),
        shield_angles=Vec(-4, 46, 0),
        right_hand=Vec(-0.38, 2.12 + 0.04 * rock, 0.56),
        right_elbow=Vec(-0.8, -1, -0.3),
        weapon_angles=Vec(-38 - 6 * rock, -4, 0),
    )
    return _mount(horse_poses.galloping(phase), posture)


def _walk(phase: float) -> Pose:
    """He gives at the waist with each of the horse's steps."""
    give = {
        "hips_angles": Vec(-3, 0, 0),
        "chest_angles": Vec(2, 0, 0),
        "left_hand": Vec(0, -0.008, 0.012),
        "right_hand": Vec(0, -0.012, 0.015),
        "weapon_angles": Vec(2, 0, 0),
    }
    return _mount(horse_poses.walking(phase), shifted(_SEATED, give, wave(2 * phase - 0.4)))


def _ready(phase: float) -> Pose:
    """The horse frets, tossing its head a little."""
    horse = horse_poses.shying(curve({0: 0, 0.4: 0.25, 0.55: 0.2, 1: 0}, phase))
    return _mount(horse, breathing(_ON_GUARD, phase))


def _hit(phase: float) -> Pose:
    horse = horse_poses.shying(curve({0: 0, 0.33: 1, 1: 0}, phase))
    return _mount(horse, replace(flinching(_ON_GUARD, phase), hips=SEAT))


_CHEERING = {  # he stands in the stirrups
    "hips": SEAT + Vec(0, 0.06, 0),
    "left_hand": Vec(0.36, 1.94, 0.18),
    "right_hand": Vec(-0.34, 2.72, 0.02),
    "right_elbow": Vec(-1, -0.6, 0.3),
    "weapon_angles": Vec(-76, -20, 0),
}


def _cheer(phase: float) -> Pose:
    horse = horse_poses.shying(0.15 + 0.15 * wave(phase + 0.2))
    return _mount(horse, cheering(_SEATED, _CHEERING, phase))


_SLASH = {
    0.28: {  # he rises in the stirrups with the sword over his shoulder
        "hips": SEAT + Vec(0, 0.06, 0),
        "chest_angles": Vec(-6, -32, -4),
        "head_angles": Vec(8, -14, 0),
        "right_hand": Vec(-0.36, 2.52, -0.12),
        "right_elbow": Vec(-1, -0.2, 0.4),
        "weapon_angles": Vec(-140, 15, 0),
    },
    0.37: {"right_hand": Vec(-0.44, 2.38, 0.34), "weapon_angles": Vec(-66, -14, 0)},
    0.45: {  # the blow lands beside the horse's head
        "hips": SEAT + Vec(-0.03, 0.03, 0.06),
        "hips_angles": Vec(14, 6, 5),
        "chest_angles": Vec(30, 18, 14),
        "head_angles": Vec(20, -14, 4),
        "right_hand": Vec(-0.44, 1.72, 0.7),
        "right_elbow": Vec(-1, -0.6, -0.3),
        "weapon_angles": Vec(14, -2, 0),
        "left_hand": Vec(0.28, 1.85, 0.22),
    },
    0.6: {  # and follows through, down past his stirrup
        "chest_angles": Vec(33, 6, 19),
        "right_hand": Vec(-0.56, 1.46, 0.38),
        "weapon_angles": Vec(68, -20, 0),
    },
    0.8: {"right_hand": Vec(-0.52, 1.66, 0.24), "weapon_angles": Vec(-8, -26, 0)},
    1.0: vars(_SEATED),
}


def _slash(phase: float) -> Pose:
    horse = horse_poses.bracing(curve({0.15: 0, 0.45: 1, 0.6: 1, 1: 0}, phase))
    return _mount(horse, sequence(_SEATED, _SLASH, phase))


# Once the horse lies on its right side, the ground is at x = -0.32 and +X is up.
_FALL = {
    0.14: {  # hit
        "chest_angles": Vec(-18, 0, 0),
        "head_angles": Vec(-26, 0, 0),
        "right_hand": Vec(-0.44, 2.1, 0.14),
        "left_hand": Vec(0.42, 2.0, 0.14),
    },
    0.44: {  # he lags behind the falling horse
        "hips": SEAT,
        "hips_angles": Vec(0, 0, -4),
        "chest_angles": Vec(10, 10, -14),
        "head_angles": Vec(20, 0, -16),
        "right_toe": _SEATED.right_toe,
        "right_knee": _SEATED.right_knee,
        "weapon_angles": Vec(-50, -10, 0),
    },
    0.7: {"right_hand": Vec(-0.2, 2.2, 0.42), "right_toe": Vec(-0.26, 0.98, 0.24)},
    0.8: {  # and is flung onto his back
        "hips": SEAT + Vec(-0.13, 0.12, 0),
        "hips_angles": Vec(0, 45, 6),
        "chest_angles": Vec(0, 78, 6),
        "head_angles": Vec(0, 70, 0),
        "left_hand": Vec(0.05, 2.1, -0.66),
        "left_elbow": Vec(0, -1, -0.4),
        "right_elbow": Vec(0, -1, 0.4),
        "left_toe": Vec(0.4, 1.1, 0.1),
        "right_knee": Vec(0, 0, 1),
    },
    1.0: {
        "head_angles": Vec(0, 35, 0),
        "left_hand": Vec(-0.26, 2.1, -0.74),
        "shield_angles": Vec(0, 90, 20),
        "right_hand": Vec(-0.27, 2.3, 0.6),
        "weapon_angles": Vec(-40, 0, 0),
    },
}


def _death(phase: float) -> Pose:
    return _mount(horse_poses.collapsing(phase), sequence(_SEATED, _FALL, phase))
