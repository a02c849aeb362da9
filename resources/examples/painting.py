"""What the examples' ground colours share: a palette, mixing, and writing a PNG."""

import argparse
import random
from collections.abc import Callable
from pathlib import Path

from heightmap import encode_png

Colour = tuple[float, float, float]  # sRGB, from 0 to 255

GRASS, MEADOW, DIRT = (112, 138, 72), (138, 150, 84), (168, 146, 108)


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = under
    return (
        red + (over[0] - red) * share,
        green + (over[1] - green) * share,
        blue + (over[2] - blue) * share,
    )


def write_colours(
    colour: Callable[[float, float], Colour], size: float, pixels: int, description: str
) -> None:
    """Writes to the path on the command line, with a slight grain over the colours."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("output", type=Path, metavar="OUT.png")
    output = parser.parse_args().output
    grain = random.Random(1)
    positions = [size * ((index + 0.5) / pixels - 0.5) for index in range(pixels)]
    rows = []
    for z in positions:
        shaded = ((colour(x, z), 0.96 + 0.02 * int(5 * grain.random())) for x in positions)
        rows.append([round(channel * shade) for pixel, shade in shaded for channel in pixel])
    output.write_bytes(encode_png(rows, in_colour=True))
