"""Writes the ground's colours for the example `village`: grass, ploughed fields and its square."""

import math

from heightmap import smoothstep, swell
from painting import DIRT, GRASS, MEADOW, Colour, mix, write_colours

PIXELS = 768
SIZE = 240.0

WHEAT, EARTH = (186, 168, 96), (128, 104, 76)

# x, z, half the width, half the depth, bearing, colour.
FIELDS = (
    (44, 18, 26, 15, 0.2, WHEAT),
    (-42, 26, 22, 18, -0.15, EARTH),
    (-80, -6, 15, 22, -0.3, WHEAT),
    (72, 56, 18, 12, 0.35, EARTH),
    (8, -88, 34, 11, 0.1, WHEAT),
)

PATCHES = ((53, 0.7, 1.0, 0.3), (31, 2.1, 0.2, 0.2), (13, 1.3, 3.0, 0.1))


def colour(x: float, z: float) -> Colour:
    wobble = swell(PATCHES, x, z)
    ground = mix(GRASS, MEADOW, 0.4 + wobble)
    for field_x, field_z, half_width, half_depth, bearing, crop in FIELDS:
        across = (x - field_x) * math.cos(bearing) + (z - field_z) * math.sin(bearing)
        along = (z - field_z) * math.cos(bearing) - (x - field_x) * math.sin(bearing)
        outside = max(abs(across) - half_width, abs(along) - half_depth)
        if outside < 0.6:
            furrowed = mix(crop, (0, 0, 0), 0.06 + 0.06 * math.sin(across * 2.0))
            ground = mix(ground, furrowed, 1 - smoothstep(-0.6, 0.6, outside))
    return mix(ground, DIRT, 1 - smoothstep(7.8, 9.2, math.hypot(x, z + 34) + wobble))


if __name__ == "__main__":
    write_colours(colour, SIZE, PIXELS, __doc__)
