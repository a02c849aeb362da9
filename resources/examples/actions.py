"""The clips that every figure on foot has, made to suit its weapons."""

from collections.abc import Callable
from functools import partial

import knockdown
import toppling
from animation import Clip, bake, bake_loop
from figure import Figure
from gait import SPRINT
from humanoid import Posture
from marching import MARCH, fleeing, marching
from reactions import blocking, flinching
from stances import breathing, cheering, kneeling

Motion = Callable[[float], Posture]  # by phase


def actions(figure: Figure) -> list[Clip]:
    guard, knelt = figure.guard, kneeling(figure)
    return [
        _loop(figure, "walk", MARCH.seconds, MARCH.steps, partial(marching, figure)),
        _loop(figure, "flee", SPRINT.seconds, SPRINT.steps, partial(fleeing, figure)),
        _loop(figure, "ready", 1.8, 12, lambda phase: figure.gripping(breathing(guard, phase))),
        _once(figure, "hit", 0.5, 15, lambda phase: figure.gripping(flinching(guard, phase))),
        _once(figure, "knocked-down", 0.6, 24, partial(knockdown.falling, figure)),
        _once(figure, "get-up", 1.2, 36, partial(knockdown.rising, figure)),
        _loop(figure, "kneel", 2.4, 12, lambda phase: figure.gripping(breathing(knelt, phase))),
        _loop(figure, "cheer", 1.0, 20, partial(cheering, figure.rest, figure.cheering)),
        _once(figure, "death-left", 1.2, 36, partial(toppling.sideways, figure, 1)),
        _once(figure, "death-right", 1.2, 36, partial(toppling.sideways, figure, -1)),
    ]


def death_forward(figure: Figure) -> Clip:
    return _once(figure, "death-forward", 1.2, 36, partial(toppling.forward, figure))


def block(figure: Figure) -> Clip:
    return _once(figure, "block", 0.5, 16, partial(blocking, figure.guard))


def _once(figure: Figure, name: str, seconds: float, steps: int, motion: Motion) -> Clip:
    return bake(name, seconds, steps, lambda phase: figure.solve_above_ground(motion(phase)))


def _loop(figure: Figure, name: str, seconds: float, steps: int, motion: Motion) -> Clip:
    return bake_loop(name, seconds, steps, lambda phase: figure.solve_above_ground(motion(phase)))
