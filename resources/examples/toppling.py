"""Deaths in which a figure falls forward or to one side, and ends face down."""

from falls import Keys, amended, mirrored, pitched_forward
from figure import Figure
from humanoid import Posture, sequence
from vectors import Vec

_TO_THE_LEFT: Keys = {
    0.14: {  # the blow knocks him sideways
        "hips": Vec(0.06, 0.89, 0),
        "hips_angles": Vec(0, 0, -5),
        "chest_angles": Vec(2, 6, -18),
        "head_angles": Vec(0, 14, -30),
        "left_hand": Vec(0.5, 1.08, 0.2),
        "right_hand": Vec(-0.3, 1.22, 0.24),
    },
    0.44: {  # his knees give way
        "hips": Vec(0.22, 0.62, -0.04),
        "hips_angles": Vec(6, 14, -20),
        "chest_angles": Vec(12, 20, -30),
        "head_angles": Vec(20, 16, -14),
        "left_hand": Vec(0.74, 0.7, 0.06),
        "right_hand": Vec(0.02, 0.86, 0.38),
        "left_elbow": Vec(0.4, -0.4, -1),
        "right_elbow": Vec(-1, -0.2, 0),
        "left_knee": Vec(0.4, 0, 1),
        "right_knee": Vec(0.3, 0, 1),
    },
    0.64: {  # he lands on his hip
        "hips": Vec(0.4, 0.3, -0.04),
        "hips_angles": Vec(0, 12, -74),
        "chest_angles": Vec(0, 24, -62),
        "head_angles": Vec(0, 20, -42),
        "left_hand": Vec(1.1, 0.24, -0.28),
        "right_hand": Vec(0.56, 0.62, 0.42),
        "left_elbow": Vec(-0.3, 0, -1),
        "left_foot_angles": Vec(10, 20, -60),
        "right_foot_angles": Vec(10, 10, -50),
        "left_knee": Vec(0.1, 0.1, 1),
        "right_knee": Vec(0.1, 0.2, 1),
    },
    0.8: {  # and rolls onto his chest
        "hips": Vec(0.45, 0.205, 0),
        "hips_angles": Vec(0, 48, -90),
        "chest_angles": Vec(0, 62, -90),
        "head_angles": Vec(0, 30, -86),
        "left_toe": Vec(-0.3, 0.02, 0.06),
        "right_toe": Vec(-0.3, 0.12, 0.26),
    },
    0.88: {
        "chest_angles": Vec(0, 66, -87),
        "left_hand": Vec(1.15, 0.05, -0.6),
        "right_hand": Vec(1.0, 0.05, 0.6),
        "left_elbow": Vec(-1, 0.1, -0.6),
        "right_elbow": Vec(-1, 0.1, 0.4),
    },
    1.0: {
        "hips": Vec(0.46, 0.2, 0),
        "chest_angles": Vec(0, 68, -91),
        "head_angles": Vec(0, 22, -88),
        "left_toe": Vec(-0.42, 0, 0.02),
        "right_toe": Vec(-0.26, 0, 0.34),
        "left_foot_angles": Vec(0, 20, -90),
        "right_foot_angles": Vec(0, 24, -90),
        "left_knee": Vec(0, -0.05, 1),
        "right_knee": Vec(0, -0.35, 1),
    },
}


def sideways(figure: Figure, way: int, phase: float) -> Posture:
    """`way` is 1 for a fall to his left and -1 for a fall to his right."""
    rest = figure.gripping(figure.rest)
    changes = {
        0.44: {  # his feet stay planted so far, and his weapon starts to topple with him
            "left_toe": rest.left_toe,
            "right_toe": rest.right_toe,
            "left_foot_angles": rest.left_foot_angles,
            "right_foot_angles": rest.right_foot_angles,
            "weapon_angles": Vec(0.55 * rest.weapon_angles.x, 60 * way, 20),
        },
        0.64: {"weapon_angles": Vec(0.2 * rest.weapon_angles.x, 80 * way, 60)},
        0.88: {
            "weapon_angles": Vec(0, 86 * way, 90),
            "shield_angles": figure.shield_flat + Vec(0, 170 if way > 0 else 10, 0),
        },
    }
    fall = _TO_THE_LEFT if way > 0 else mirrored(_TO_THE_LEFT)
    return sequence(rest, amended(fall, changes), phase)


def forward(figure: Figure, phase: float) -> Posture:
    """His left arm swings wide, so that he does not land on what it carries.

    His head stays raised a little, which leaves room for a brim or a hood.
    """
    rest = figure.gripping(figure.rest)
    pitch, flat = rest.weapon_angles.x, figure.shield_flat + Vec(0, 85, 0)
    changes = {
        0.13: {"left_hand": Vec(0.34, 1.04, 0.28), "weapon_angles": Vec(0.9 * pitch, -8, 0)},
        0.45: {
            "left_hand": Vec(0.46, 0.64, 0.2),
            "weapon_angles": Vec(0.3 * pitch, -6, -25),
            "shield_angles": (rest.shield_angles + flat) * 0.5,
        },
        0.64: {"left_hand": Vec(0.58, 0.42, 0.56)},
        0.8: {
            "left_hand": Vec(0.64, 0.055, 0.9),
            "weapon_angles": Vec(0, -4, -90),
            "shield_angles": flat,
            "head_angles": Vec(70, 55, 0),
        },
        1.0: {"chest_angles": Vec(90, 0, 0), "head_angles": Vec(74, 65, 0)},
    }
    return sequence(rest, amended(pitched_forward(rest), changes), phase)
