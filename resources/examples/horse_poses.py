"""The horse's movements. Keys are placed by phase, from 0 to 1 over a clip."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from animation import curve, path
from gait import Gait, wave
from horse_body import CENTRE, HOOF_HEIGHT, LEGS, SKELETON, Leg
from humanoid import lean
from rig import Pose
from vectors import Quat, Transform, Vec, X, Y, Z

GALLOP = Gait(speed=10.0, seconds=0.5, steps=48, stance=8 / 48)
_LANDINGS = (0, 7 / 48, 16 / 48, 23 / 48)  # the phase at which each of `LEGS` lands
WALK = Gait(speed=2.0, seconds=0.9, steps=40, stance=0.6)
_FOOTFALLS = (0, 0.5, 0.25, 0.75)  # the same for the walk: each hind leg leads its side's foreleg

_HOCK_BEND = 0.02  # metres by which a hind leg is shortened, as it is never straight
_SLIDE = 0.3  # the share of a hoof's reach that the top of its leg follows


class Hoof(NamedTuple):
    fetlock: Vec  # in model space
    rotation: Quat = Quat()
    drop: float = 0  # metres by which the top of the leg slides down the body


def standing(phase: float) -> Pose:
    """A loop in which it breathes, nods and swishes its tail."""
    body = Transform(CENTRE + Vec(0.008 * wave(phase + 0.25), 0.004 * wave(phase) - 0.006, 0))
    nod = curve({0.1: 0, 0.35: 11, 0.55: 9, 0.8: 0}, phase)
    swish = curve({0.5: 0, 0.62: 24, 0.75: -20, 0.87: 8, 1: 0}, phase)
    neck = Vec(nod, 5 * wave(phase), 0)
    return _solve(body, [Hoof(_under(leg)) for leg in LEGS], neck, -0.4 * nod, Vec(0, 0, swish))


def bracing(effort: float) -> Pose:
    """It stands, leaning into its rider's blow with its head out of the way, by up to 1."""
    body = Transform(CENTRE + Vec(-0.02 * effort, -0.006 - 0.02 * effort, 0.05 * effort))
    neck = Vec(12, 16, 0) * effort
    return _solve(body, [Hoof(_under(leg)) for leg in LEGS], neck, 0, Vec(10 * effort, 0, 0))


def shying(fright: float) -> Pose:
    """It stands, shrinking back with its head thrown up, by up to 1."""
    centre = CENTRE + Vec(0, -0.006 - 0.025 * fright, -0.08 * fright)
    body, neck = Transform(centre, Quat.about(X, -2 * fright)), Vec(-17, 8, 0) * fright
    hooves = [Hoof(_under(leg)) for leg in LEGS]
    return _solve(body, hooves, neck, -16 * fright, Vec(24 * fright, 0, 0))


def walking(phase: float) -> Pose:
    """Its hooves land one at a time, evenly spaced, and it nods as each foreleg takes weight."""
    height = -0.02 + 0.01 * wave(2 * phase - 0.3)
    body = Transform(CENTRE + Vec(0.012 * wave(phase), height, 0))
    hooves = [_step(leg, (phase - landing) % 1, height) for leg, landing in zip(LEGS, _FOOTFALLS)]
    nod = wave(2 * phase - 0.45)
    return _solve(body, hooves, Vec(9 + 4 * nod, 0, 0), -6 - 2 * nod, Vec(8, 0, 7 * wave(phase)))


def galloping(phase: float) -> Pose:
    """It rears a little over the hind legs, dips over the forelegs, and then flies."""
    rock = wave(phase - 0.3)
    height = -0.08 + 0.045 * wave(phase - 0.57)
    body = Transform(CENTRE + Y * height, Quat.about(X, 4.5 * rock))
    hooves = [_stride(leg, (phase - landing) % 1) for leg, landing in zip(LEGS, _LANDINGS)]
    tail = Vec(58 + 12 * wave(phase - 0.5), 0, 0)
    return _solve(body, hooves, Vec(17 + 6 * rock, 0, 0), -24 - 3 * rock, tail)


def collapsing(phase: float) -> Pose:
    """It flinches, its forelegs buckle, and it rolls onto its right side."""
    centre = {
        0: CENTRE + Y * -0.006,
        0.14: Vec(0, 1.16, -0.06),
        0.42: Vec(-0.02, 0.82, 0.05),
        0.58: Vec(-0.1, 0.58, 0.05),
        0.7: Vec(-0.16, 0.35, 0.05),
        0.8: Vec(-0.19, 0.37, 0.05),
        0.92: Vec(-0.2, 0.32, 0.05),
    }
    angles = {0: Vec(), 0.14: Vec(-9, 0, 0), 0.42: Vec(13, 0, 16), 0.7: Vec(0, 0, 86)}
    angles |= {0.8: Vec(0, 0, 94), 0.92: Vec(0, 0, 90)}
    body = Transform(path(centre, phase), lean(path(angles, phase)))
    hooves = [_sprawl(leg, phase) for leg in LEGS]
    neck = {0: Vec(), 0.14: Vec(-16, 0, 0), 0.6: Vec(10, 0, -16), 0.9: Vec(22, -8, 14)}
    head = curve({0: 0, 0.14: -25, 0.5: -5, 0.9: -24}, phase)
    tail = path({0: Vec(), 0.5: Vec(45, 0, 0), 0.9: Vec(28, 0, -20)}, phase)
    return _solve(body, hooves, path(neck, phase), head, tail)


def _solve(body: Transform, hooves: Sequence[Hoof], neck: Vec, head: float, tail: Vec) -> Pose:
    """The angles of the neck, head and tail are degrees from their parents."""
    pose = Pose(SKELETON)
    pose["horse_body"] = body
    pose.turn("horse_neck", body.rotation @ lean(neck))
    pose.turn("horse_head", pose["horse_neck"].rotation @ Quat.about(X, head))
    pose.turn("horse_tail", body.rotation @ lean(tail))
    forward = body.rotation.rotate(Z)
    for leg, hoof in zip(LEGS, hooves):
        reach = body.inverse().apply(hoof.fetlock).z - leg.top.z
        top = leg.top + Vec(0, -_HOCK_BEND if leg.is_hind else 0, _SLIDE * reach) - Y * hoof.drop
        upper, lower = f"{leg.name}_leg", f"{leg.name}_cannon"
        pose[upper] = body @ Transform(top)
        pose.reach(upper, lower, leg.fetlock, hoof.fetlock, forward, bend=-1 if leg.is_hind else 1)
        pose.turn(f"{leg.name}_hoof", hoof.rotation)
    return pose


def _under(leg: Leg) -> Vec:
    """Where the fetlock is when the horse stands."""
    return Vec(leg.top.x, HOOF_HEIGHT, leg.top.z - (0.06 if leg.is_hind else 0))


def _stride(leg: Leg, phase: float) -> Hoof:
    """A hoof that lands at phase 0, and keeps pace with the ground while it is planted."""

    def planted(at: float) -> Vec:
        return Z * (GALLOP.speed * GALLOP.seconds * (GALLOP.stance / 2 - at))

    if leg.is_hind:
        swing = {0.3: Vec(0, 0.26, -0.72), 0.55: Vec(0, 0.36, -0.25), 0.87: Vec(0, 0.2, 0.56)}
    else:
        swing = {0.28: Vec(0, 0.26, -0.6), 0.55: Vec(0, 0.45, 0.0), 0.85: Vec(0, 0.32, 0.74)}
    keys = {GALLOP.stance: planted(GALLOP.stance), **swing, 1: planted(0)}
    offset = planted(phase) if phase <= GALLOP.stance else path(keys, phase)
    pitch = curve({GALLOP.stance: 0, 0.32: 85, 0.55: 80, 0.88: -18, 1: 0}, phase)
    return Hoof(_under(leg) + offset, Quat.about(X, pitch))


def _step(leg: Leg, phase: float, height: float) -> Hoof:
    """A walking hoof that lands at phase 0, under a body that is raised by `height`."""

    def planted(at: float) -> Vec:
        return Z * (WALK.speed * WALK.seconds * (WALK.stance / 2 - at))

    swing = {
        WALK.stance - 0.05: planted(WALK.stance - 0.05),  # so it leaves at the ground's speed
        WALK.stance: planted(WALK.stance),
        0.66: Vec(0, 0.09, -0.56),
        0.8: Vec(0, 0.1 if leg.is_hind else 0.15, -0.02),
        0.95: Vec(0, 0.05, 0.54),
        1: planted(0),
    }
    fetlock = _under(leg) + (planted(phase) if phase <= WALK.stance else path(swing, phase))
    pitch = curve({WALK.stance: 0, 0.72: 60, 0.82: 45, 0.95: -8, 1: 0}, phase)
    # The top of a slanting leg drops, which keeps the leg nearly straight under a level back.
    length, slant = leg.upper - leg.fetlock.y, (1 - _SLIDE) * (fetlock.z - leg.top.z)
    drop = length - math.sqrt(length**2 - slant**2) + height + 0.003
    return Hoof(fetlock, Quat.about(X, pitch), drop)


def _sprawl(leg: Leg, phase: float) -> Hoof:
    """A hoof that slides out to the left as the horse falls. The upper legs kick once."""
    start, is_upper = _under(leg), leg.top.x > 0
    end = Vec(0.6, 0.16, start.z - 0.24) if is_upper else Vec(0.66, 0.07, start.z + 0.2)
    kick = end + Vec(0.05, 0.45 if is_upper else 0.08, 0)
    fetlock = path({0.42: start, 0.76: kick, 1: end}, phase)
    return Hoof(fetlock, Quat.about(Z, curve({0.44: 0, 0.72: 88}, phase)))
