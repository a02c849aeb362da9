"""What the shared actions need to know about a figure on foot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from humanoid import Posture, holding
from rig import Pose
from shapes import Part
from vectors import Transform, Vec, Y

Controls = Mapping[str, Vec]  # some of a posture's fields, by name


@dataclass(frozen=True)
class Figure:
    solve: Callable[[Posture], Pose]
    parts: Sequence[Part]
    rest: Posture
    guard: Posture
    marching: Controls  # the arms on the march, with the hips at `rest`'s height
    arm_swing: tuple[float, float]  # metres that the left and the right hand swing on the march
    cheering: Controls  # the arms at the top of a cheer
    kneeling: Controls = field(default_factory=dict)  # where the arms differ from `guard`
    grip: Vec | None = None  # the left palm from the right, if the weapon takes both hands
    # The `shield_angles` at which his left hand's load lies flat, and at which he flees with it.
    shield_flat: Vec = Vec(-90, 0, 0)
    shield_trailing: Vec = Vec(-8, 100, 0)
    # The joints that his left hand, his right hand and his back carry.
    in_left: tuple[str, ...] = ()
    in_right: tuple[str, ...] = ()
    on_back: tuple[str, ...] = ()

    def gripping(self, posture: Posture) -> Posture:
        """Puts both hands on the weapon, if it takes both."""
        return holding(posture, self.grip) if self.grip else posture

    def solve_above_ground(self, posture: Posture) -> Pose:
        """The ground pushes up each hand with its load, and presses a load into his back."""
        pose = self.solve(posture)
        for _ in range(4):  # a hand that is out of reach follows only part of a push
            left = self._depth(pose, ("left_forearm", *self.in_left))
            right = self._depth(pose, ("right_forearm", *self.in_right))
            if max(left, right) < 0.002:
                break
            posture = replace(
                posture,
                left_hand=posture.left_hand + Y * left,
                right_hand=posture.right_hand + Y * right,
            )
            pose = self.solve(posture)
        push = Transform(Y * self._depth(pose, self.on_back))
        for joint in self.on_back:
            pose[joint] = push @ pose[joint]
        return pose

    def _depth(self, pose: Pose, joints: Sequence[str]) -> float:
        """How far the joints' parts reach under the ground."""
        depth = 0.0
        for part in (part for part in self.parts if part.joint in joints):
            position, rotation = pose[part.joint]
            up = rotation.inverse().rotate(Y)
            lowest = min(corner.dot(up) for face in part.faces for corner in face)
            depth = max(depth, -position.y - lowest)
        return depth
