"""Writes an arrow that points along +Z, as a glTF 2.0 binary."""

import argparse
from pathlib import Path

import glb
from rig import Joint
from shapes import Material, Part, circle, diamond, loft, tip, turned
from vectors import Vec

WOOD = Material("wood", (0.3, 0.19, 0.08))
STEEL = Material("steel", (0.35, 0.36, 0.38), 0.4)
FEATHER = Material("feather", (0.85, 0.83, 0.76))


def parts() -> list[Part]:
    """The shaft is thicker than a real one, so that it shows from some metres away."""
    shaft = loft(circle(3, 0, 0.012), circle(3, 0.77, 0.012), cap_start=True)
    head = loft(diamond(0.76, 0.025, 0.01), tip(0, 0.85), cap_start=True)
    vane = [Vec(0, 0.008, 0.01), Vec(0, 0.045, 0), Vec(0, 0.04, 0.09), Vec(0, 0.008, 0.16)]
    vanes = [
        face for step in range(3) for face in turned([vane, vane[::-1]], Vec(0, 0, 1), 120 * step)
    ]
    return [Part("Arrow", WOOD, shaft), Part("Arrow", STEEL, head), Part("Arrow", FEATHER, vanes)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    parser.parse_args().output.write_bytes(
        glb.encode_rigid({"Arrow": Joint(None, Vec(0, 0, 0))}, parts(), [])
    )


if __name__ == "__main__":
    main()
