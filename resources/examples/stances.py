"""The stances that a humanoid holds for a while."""

from dataclasses import replace

from animation import curve
from figure import Controls, Figure
from gait import wave
from humanoid import Posture, shifted
from vectors import Vec, Y


def breathing(stance: Posture, phase: float, depth: float = 1) -> Posture:
    """A loop that starts in exactly `stance`, in which he keeps his eyes to the front."""
    breath = Vec(0, 0.012, 0.004)
    offsets = {
        "hips": Vec(0.006, 0.007, 0),
        "chest_angles": Vec(-1.5, 0, 0),
        "left_hand": breath,
        "right_hand": breath,
        "weapon_angles": Vec(-1.2, 0, 0),
    }
    return shifted(stance, offsets, depth * wave(phase))


def kneeling(figure: Figure) -> Posture:
    """He is on guard, but down on his right knee."""
    guard, hips = figure.guard, Vec(0, 0.495, -0.04)
    knelt = replace(
        guard,
        hips=hips,
        hips_angles=Vec(2, -14, 0),
        left_toe=Vec(0.16, 0, 0.56),
        left_foot_angles=Vec(),
        left_knee=Vec(0.1, 0.6, 1),
        right_toe=Vec(-0.13, 0, -0.48),
        right_foot_angles=Vec(80, 0, 0),
        right_knee=Vec(-0.2, -0.6, 1),
        left_hand=guard.left_hand + hips - guard.hips,
        right_hand=guard.right_hand + hips - guard.hips,
    )
    return replace(knelt, **figure.kneeling)


def cheering(rest: Posture, arms: Controls, phase: float) -> Posture:
    """A loop in which he dips and then punches the air. `arms` are at the top of the punch."""
    top = replace(
        rest,
        chest_angles=rest.chest_angles._replace(x=-7),
        head_angles=Vec(-20, 0, 0),
    )
    top = replace(top, **arms)

    def drop(hand: Vec) -> Vec:
        is_raised = hand.y > top.hips.y + 0.6
        return Vec(0, -0.27, 0.07) if is_raised else Y * -0.06

    offsets = {
        "hips": Y * -0.045,
        "chest_angles": Vec(10, 0, 0),
        "head_angles": Vec(14, 0, 0),
        "left_hand": drop(top.left_hand),
        "right_hand": drop(top.right_hand),
        "weapon_angles": Vec(-8, 0, 0),
    }
    return shifted(top, offsets, curve({0.1: 0, 0.6: 1, 0.88: 0}, phase))
