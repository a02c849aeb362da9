"""A figure that is thrown onto its back from its guard, and gets up again."""

from falls import Keys
from figure import Figure
from humanoid import Posture, sequence
from vectors import Vec


def falling(figure: Figure, phase: float) -> Posture:
    guard = figure.gripping(figure.guard)
    keys: Keys = {
        0.25: {  # he is lifted off his feet
            "hips": Vec(0, 0.8, -0.17),
            "hips_angles": Vec(-24, -10, 0),
            "chest_angles": Vec(-28, -8, 0),
            "head_angles": Vec(-4, 0, 0),
            "left_hand": Vec(0.38, 1.2, 0.08),
            "right_hand": Vec(-0.38, 1.15, 0.02),
            "weapon_angles": Vec(-32, -4, 10),
            "left_toe": guard.left_toe + Vec(0, 0.14, 0.04),
            "right_toe": Vec(-0.24, 0.03, 0.08),
            "right_knee": Vec(-0.3, 0.4, 1),
        },
        0.58: {  # he lands
            "hips": Vec(0, 0.2, -0.36),
            "hips_angles": Vec(-66, 0, 0),
            "chest_angles": Vec(-58, 0, 0),
            "head_angles": Vec(-28, 0, 0),
            "left_hand": Vec(0.56, 0.66, -0.5),
            "right_hand": Vec(-0.52, 0.6, -0.46),
            "weapon_angles": Vec(-22, -8, 50),
            "left_elbow": Vec(1, -0.3, -0.4),
            "right_elbow": Vec(-1, -0.3, -0.4),
            "left_foot_angles": Vec(-50, 0, 0),
            "right_foot_angles": Vec(-40, -15, 0),
            "left_knee": Vec(0.2, 1, 0.2),
            "right_knee": Vec(-0.3, 1, 0.2),
        },
        0.75: {  # his shoulders follow and his feet fly up
            "hips": Vec(0, 0.15, -0.42),
            "hips_angles": Vec(-92, 0, 0),
            "chest_angles": Vec(-88, 0, 0),
            "head_angles": Vec(-66, 0, 0),
            "left_toe": Vec(0.2, 0.4, 0.3),
            "right_toe": Vec(-0.22, 0.26, 0.28),
        },
        1.0: {
            "hips": Vec(0, 0.15, -0.43),
            "hips_angles": Vec(-88, 0, 0),
            "chest_angles": Vec(-84, 0, 0),
            "head_angles": Vec(-62, 10, 0),
            "left_hand": Vec(0.64, 0.05, -0.62),
            "right_hand": Vec(-0.56, 0.05, -0.52),
            "weapon_angles": Vec(0, -8, 90),
            "shield_angles": figure.shield_flat + Vec(0, 80, 0),
            "left_elbow": Vec(0.6, 0, -1),
            "right_elbow": Vec(-0.6, 0, -1),
            "left_toe": Vec(0.2, 0, 0.36),
            "right_toe": Vec(-0.3, 0, 0.38),
            "left_foot_angles": Vec(-10, 8, 0),
            "right_foot_angles": Vec(-55, -20, 0),
        },
    }
    return sequence(guard, keys, phase)


def rising(figure: Figure, phase: float) -> Posture:
    guard = figure.gripping(figure.guard)
    under_him = {"left_toe": Vec(0.18, 0, 0.2), "right_toe": Vec(-0.24, 0, 0.04)}
    keys: Keys = {
        0.16: {
            "hips": Vec(0, 0.195, -0.42),
            "left_toe": Vec(0.19, 0.03, 0.28),
            "right_toe": Vec(-0.27, 0.04, 0.24),
        },
        0.3: {  # he sits up on one hand and draws in his feet
            **under_him,
            "hips": Vec(0, 0.205, -0.4),
            "hips_angles": Vec(-32, 0, 0),
            "chest_angles": Vec(0, -14, 10),
            "head_angles": Vec(14, 0, 0),
            "left_hand": Vec(0.46, 0.5, -0.12),
            "right_hand": Vec(-0.42, 0.06, -0.46),
            "weapon_angles": Vec(0, -8, 90),
            "left_foot_angles": Vec(0, 8, 0),
            "right_foot_angles": Vec(0, -20, 0),
        },
        0.55: {  # he rocks forward into a crouch
            **under_him,
            "hips": Vec(0, 0.46, -0.22),
            "hips_angles": Vec(-7, -6, 0),
            "chest_angles": Vec(40, -10, 4),
            "head_angles": Vec(22, 0, 0),
            "left_hand": Vec(0.4, 0.66, 0.32),
            "right_hand": Vec(-0.42, 0.36, 0.08),
            "weapon_angles": Vec(-10, -6, 30),
            "shield_angles": guard.shield_angles + Vec(-10, 34, 0),
            "left_knee": Vec(0.3, 0.4, 1),
            "right_knee": Vec(-0.5, 0.4, 1),
        },
        0.66: {
            "left_toe": under_him["left_toe"],
            "right_toe": (under_him["right_toe"] + guard.right_toe) * 0.5 + Vec(0, 0.04, 0),
        },
        0.77: {  # and steps into his guard
            "hips": Vec(0, 0.75, -0.1),
            "hips_angles": Vec(14, -14, 0),
            "chest_angles": Vec(26, -16, 0),
            "left_toe": (under_him["left_toe"] + guard.left_toe) * 0.5 + Vec(0, 0.06, 0),
            "right_toe": guard.right_toe,
        },
        0.9: {"left_toe": guard.left_toe},
        1.0: vars(guard),
    }
    return sequence(falling(figure, 1), keys, phase)
