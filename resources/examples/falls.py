"""Falls that suit any humanoid, as keys for `humanoid.sequence`."""

from humanoid import Posture
from vectors import Vec

Keys = dict[float, dict[str, Vec]]

# The shield swings wide and lands face up, and his head rolls aside to clear his helmet.
_WITH_SHIELD = {
    0.12: {"left_hand": Vec(0.36, 1.2, 0.22), "shield_angles": Vec(-14, 48, 0)},
    0.42: {"left_hand": Vec(0.46, 0.8, 0.08), "shield_angles": Vec(-20, 66, 0)},
    0.62: {"hips": Vec(0, 0.19, -0.32), "shield_angles": Vec(-52, 56, 0)},
    0.77: {"hips": Vec(0, 0.148, -0.35), "head_angles": Vec(-68, -28, 0)},
    0.86: {"shield_angles": Vec(-86, 24, 0)},
    1.0: {"head_angles": Vec(-80, -58, 0), "shield_angles": Vec(-90, 20, 0)},
}


def thrown_back(start: Posture) -> Keys:
    """From standing in `start` to flat on his back, with his arms flung out."""
    return {
        0.12: {  # hit
            "hips": Vec(0, 0.89, -0.05),
            "hips_angles": Vec(-5, -10, 0),
            "chest_angles": Vec(-19, -8, 0),
            "head_angles": Vec(-28, 0, 0),
            "left_hand": Vec(0.3, 1.22, 0.22),
            "right_hand": Vec(-0.28, 1.22, 0.17),
            "weapon_angles": Vec(-10, 22, 0),
        },
        0.42: {  # the knees give way
            "hips": Vec(0, 0.58, -0.17),
            "hips_angles": Vec(-12, 0, 0),
            "chest_angles": Vec(-8, 6, 0),
            "head_angles": Vec(14, 0, 8),
            "left_hand": Vec(0.4, 0.75, 0.1),
            "right_hand": Vec(-0.4, 0.78, 0.08),
            "weapon_angles": Vec(-14, -5, 15),
            "left_elbow": Vec(1, -0.4, -0.6),
            "right_elbow": Vec(-1, -0.4, -0.6),
            "left_toe": start.left_toe,
            "right_toe": start.right_toe,
            "left_foot_angles": start.left_foot_angles,
            "right_foot_angles": start.right_foot_angles,
            "left_knee": Vec(0.1, 0.4, 1),
            "right_knee": Vec(-0.4, 0.4, 1),
        },
        0.62: {  # he sits down hard
            "hips": Vec(0, 0.17, -0.32),
            "hips_angles": Vec(-52, 0, 0),
            "chest_angles": Vec(-46, 3, 0),
            "head_angles": Vec(-20, 0, 4),
            "left_hand": Vec(0.62, 0.62, -0.5),
            "right_hand": Vec(-0.5, 0.55, -0.3),
            "weapon_angles": Vec(-24, -12, 50),
            "left_elbow": Vec(0.6, -1, 0.2),
            "left_knee": Vec(0.2, 1, 0.3),
            "right_knee": Vec(-0.4, 1, 0.3),
        },
        0.77: {  # his shoulders land and his feet fly up
            "hips": Vec(0, 0.138, -0.35),
            "hips_angles": Vec(-90, 0, 0),
            "chest_angles": Vec(-91, 0, 0),
            "head_angles": Vec(-78, 8, 0),
            "left_toe": Vec(0.22, 0.13, 0.48),
            "right_toe": Vec(-0.24, 0.06, 0.4),
            "left_elbow": Vec(0.6, -0.4, 0.8),
            "right_elbow": Vec(-0.6, 0, -1),
        },
        0.86: {
            "chest_angles": Vec(-87, 0, 0),
            "left_hand": Vec(0.62, 0.05, -1.0),
            "right_hand": Vec(-0.6, 0.05, -0.48),
            "weapon_angles": Vec(2, -14, 90),
            "left_elbow": Vec(0.6, -0.2, 1),
            "right_elbow": Vec(-0.6, -0.2, -1),
        },
        1.0: {
            "chest_angles": Vec(-91, 0, 0),
            "head_angles": Vec(-80, 40, 0),
            "left_toe": Vec(0.37, 0, 0.55),
            "right_toe": Vec(-0.3, 0, 0.47),
            "left_foot_angles": Vec(-80, 40, 0),
            "right_foot_angles": Vec(-80, -60, 0),
            "left_knee": Vec(1, 0.2, 0),
            "right_knee": Vec(-1, 0, 0),
        },
    }


def thrown_back_with_shield(start: Posture) -> Keys:
    return amended(thrown_back(start), _WITH_SHIELD)


def pitched_forward(start: Posture) -> Keys:
    """From standing in `start` to his knees, and then onto his face."""
    return {
        0.13: {  # hit, he doubles over
            "hips": Vec(0, 0.87, -0.09),
            "hips_angles": Vec(8, -10, 0),
            "chest_angles": Vec(26, -8, 0),
            "head_angles": Vec(8, 0, 0),
            "left_hand": Vec(0.04, 1.06, 0.14),
            "left_elbow": Vec(1, -0.3, 0),
            "right_hand": Vec(-0.28, 0.98, 0.2),
            "weapon_angles": Vec(22, 15, 0),
            "left_toe": start.left_toe,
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


def amended(keys: Keys, changes: Keys) -> Keys:
    """The keys with some controls replaced. Every change must be at the time of a key."""
    return keys | {time: keys[time] | change for time, change in changes.items()}


def mirrored(keys: Keys) -> Keys:
    """The same movement with left and right exchanged. It suits neither weapon nor shield."""
    other = {"left": "right", "right": "left"}

    def mirror(name: str, value: Vec) -> tuple[str, Vec]:
        x, y, z = value
        renamed = "_".join(other.get(word, word) for word in name.split("_"))
        return renamed, Vec(x, -y, -z) if name.endswith("_angles") else Vec(-x, y, z)

    return {time: dict(mirror(*control) for control in key.items()) for time, key in keys.items()}
