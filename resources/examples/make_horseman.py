"""Writes the example horseman as a glTF 2.0 binary."""

import argparse
from pathlib import Path

import glb
from horseman_body import SKELETON, parts
from horseman_clips import clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.glb")
    output = parser.parse_args().output
    output.write_bytes(glb.encode("horseman", SKELETON, {}, parts(), clips()))


if __name__ == "__main__":
    main()
