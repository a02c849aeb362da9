"""A 1.8 m figure with a weapon in its right hand, and the controls that pose it.

It stands on y = 0 and faces +Z, so its left is +X. Lengths are in metres.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from animation import path
from rig import Joint, Pose, Skeleton
from shapes import section
from vectors import Quat, Transform, Vec, X, Y, Z

PALM = Vec(0, -0.31, 0)  # from the elbow: the hand is part of the forearm
ANKLE = Vec(0, -0.42, 0)  # from the knee
TOE = Vec(0, -0.09, 0.19)  # from the ankle
# Heel and toe of the foot, from the ankle. Poses keep these corners above the ground.
FOOT = (section(-0.07, 0.05, TOE.y, 0.02), section(TOE.z, 0.056, TOE.y, -0.035))


def skeleton(weapon: str) -> dict[str, Joint]:
    joints = {
        "hips": Joint(None, Vec(0, 0.93, 0)),
        "chest": Joint("hips", Vec(0, 0.13, 0)),
        "head": Joint("chest", Vec(0, 0.45, 0)),
    }
    for side, sign in (("left", 1), ("right", -1)):
        joints |= {
            f"{side}_upper_arm": Joint("chest", Vec(0.225 * sign, 0.35, 0)),
            f"{side}_forearm": Joint(f"{side}_upper_arm", Vec(0, -0.29, 0)),
            f"{side}_thigh": Joint("hips", Vec(0.088 * sign, 0, 0)),
            f"{side}_shin": Joint(f"{side}_thigh", Vec(0, -0.42, 0)),
            f"{side}_foot": Joint(f"{side}_shin", ANKLE),
        }
    return joints | {weapon: Joint("right_forearm", PALM)}


@dataclass(frozen=True)
class Posture:
    """The controls of a pose, all in model space.

    An `_angles` field holds degrees about X (lean forward), Y (turn left) and Z (tilt right).
    """

    hips: Vec
    left_toe: Vec  # x and z of the toe; y is the clearance under the foot's lowest corner
    right_toe: Vec
    right_hand: Vec  # also the weapon's origin
    left_hand: Vec = Vec()  # ignored while it holds the weapon
    hips_angles: Vec = Vec()
    chest_angles: Vec = Vec()
    head_angles: Vec = Vec()
    left_foot_angles: Vec = Vec()
    right_foot_angles: Vec = Vec()
    weapon_angles: Vec = Vec()
    shield_angles: Vec = Vec()  # ignored unless the skeleton has a `shield` joint
    left_knee: Vec = Z  # knees and elbows: the direction in which the joint juts
    right_knee: Vec = Z
    left_elbow: Vec = Vec(0.5, -1, -0.4)
    right_elbow: Vec = Vec(-0.7, -0.5, -1)


def sequence(start: Posture, changes: Mapping[float, Mapping[str, Vec]], phase: float) -> Posture:
    """Moves each control from `start` through the keys, by phase, that mention it."""
    controls = {}
    for name in (field.name for field in fields(Posture)):
        keys = {time: change[name] for time, change in changes.items() if name in change}
        controls[name] = path({0.0: getattr(start, name)} | keys, phase)
    return Posture(**controls)


def shifted(posture: Posture, offsets: Mapping[str, Vec], amount: float) -> Posture:
    """Adds `amount` of each offset to the control that it names."""
    moved = {name: getattr(posture, name) + offset * amount for name, offset in offsets.items()}
    return replace(posture, **moved)


def holding(posture: Posture, grip: Vec) -> Posture:
    """Puts the left hand on the weapon, at `grip` from the right."""
    return replace(posture, left_hand=posture.right_hand + aim(posture.weapon_angles).rotate(grip))


def solve(joints: Skeleton, weapon: str, posture: Posture) -> Pose:
    pose = Pose(joints)
    pose["hips"] = Transform(posture.hips, lean(posture.hips_angles))
    pose.turn("chest", lean(posture.chest_angles))
    pose.turn("head", lean(posture.head_angles))
    _place_leg(pose, "left", posture.left_toe, posture.left_foot_angles, posture.left_knee)
    _place_leg(pose, "right", posture.right_toe, posture.right_foot_angles, posture.right_knee)
    _place_arm(pose, "left", posture.left_hand, posture.left_elbow)
    _place_arm(pose, "right", posture.right_hand, posture.right_elbow)
    pose.turn(weapon, aim(posture.weapon_angles))
    if "shield" in joints:
        pose.turn("shield", aim(posture.shield_angles))
    return pose


def _place_leg(pose: Pose, side: str, toe: Vec, angles: Vec, knee: Vec) -> None:
    rotation = lean(angles)
    lowest = min(rotation.rotate(corner).y for end in FOOT for corner in end)
    ankle = (toe - rotation.rotate(TOE))._replace(y=toe.y - lowest)
    pose.reach(f"{side}_thigh", f"{side}_shin", ANKLE, ankle, front=knee, bend=1)
    pose.turn(f"{side}_foot", rotation)


def _place_arm(pose: Pose, side: str, hand: Vec, elbow: Vec) -> None:
    pose.reach(f"{side}_upper_arm", f"{side}_forearm", PALM, hand, front=-elbow, bend=-1)


def lean(angles: Vec) -> Quat:
    """Turns first, so that a part twists about its own length even when it is lying down."""
    return Quat.about(X, angles.x) @ Quat.about(Z, angles.z) @ Quat.about(Y, angles.y)


def aim(angles: Vec) -> Quat:
    """Tilts first, so that a weapon lying along +Z rolls about its own length."""
    return Quat.about(Y, angles.y) @ Quat.about(X, angles.x) @ Quat.about(Z, angles.z)
