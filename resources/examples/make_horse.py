"""Writes the example horse, saddled and without a rider, as a glTF 2.0 binary."""

import argparse
from pathlib import Path

import glb
import horse_poses
from animation import Clip, bake, bake_loop, curve
from gait import wave
from horse_body import SKELETON, parts
from horse_poses import GALLOP, WALK, bracing, shying


def clips() -> list[Clip]:
    """Each of the last four keeps company with a rider's action of the same name."""
    return [
        bake_loop("idle", 3.2, 48, horse_poses.standing),
        bake_loop("run", GALLOP.seconds, GALLOP.steps, horse_poses.galloping),
        bake("death", 1.6, 48, horse_poses.collapsing),
        bake_loop("walk", WALK.seconds, WALK.steps, horse_poses.walking),
        bake_loop("attack", 1.1, 40, lambda at: bracing(curve(_BRACING, at))),
        bake_loop("ready", 2.4, 24, lambda at: shying(curve(_FRETTING, at))),
        bake("hit", 0.5, 15, lambda at: shying(curve({0: 0, 0.33: 1, 1: 0}, at))),
        bake_loop("cheer", 1.0, 20, lambda at: shying(0.15 + 0.15 * wave(at + 0.2))),
    ]


_BRACING = {0.15: 0.0, 0.45: 1.0, 0.6: 1.0, 1.0: 0.0}
_FRETTING = {0.0: 0.0, 0.4: 0.25, 0.55: 0.2, 1.0: 0.0}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    parser.parse_args().output.write_bytes(glb.encode("horse", SKELETON, {}, parts(), clips()))


if __name__ == "__main__":
    main()
