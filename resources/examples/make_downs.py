"""Writes the heightmap of the example `village`: a low hill for the houses, among higher downs.

It is shaped for a terrain 240 m square whose white is 20 m above its black. Positions are
metres from the centre: x grows to the right of the image and z towards its bottom row.
"""

import math

from heightmap import swell, write_heightmap

SAMPLES = 129
SIZE = 240.0

# Rounded hills: x, z, radius along x, radius along z, height.
HILLS = (
    (0, -38, 52, 38, 7.5),  # the village's
    (38, 82, 30, 22, 7.0),  # the guns'
    (108, -20, 30, 44, 13.0),
    (70, -112, 44, 26, 14.0),
    (-50, -118, 48, 26, 16.0),
    (-116, -40, 28, 46, 12.0),
    (-104, 84, 32, 34, 8.0),
)

SWELLS = ((113, 1.0, 0.3, 0.6), (67, 2.4, 2.0, 0.35), (41, 0.4, 4.2, 0.15))


def height(x: float, z: float) -> float:
    hills = sum(
        top * math.exp(-(((x - hill_x) / radius_x) ** 2) - ((z - hill_z) / radius_z) ** 2)
        for hill_x, hill_z, radius_x, radius_z, top in HILLS
    )
    return hills + swell(SWELLS, x, z)


if __name__ == "__main__":
    write_heightmap(height, SIZE, SAMPLES, __doc__)
