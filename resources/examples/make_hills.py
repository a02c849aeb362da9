"""Writes the heightmap of the example `skirmish`, a broad valley between rolling hills.

It is shaped for a terrain 160 m square whose white is 14 m above its black. Positions are
metres from the centre: x grows to the right of the image and z towards its bottom row.
"""

import math

from heightmap import smoothstep, swell, write_heightmap

SAMPLES = 129
SIZE = 160.0

# Rounded hills: x, z, radius along x, radius along z, height.
HILLS = (
    (-81, -70, 21, 28, 8.5),
    (-79, -8, 17, 20, 5.0),
    (-82, 40, 18, 18, 3.5),
    (-79, 80, 21, 21, 7.0),
    (81, -78, 21, 22, 7.0),
    (80, -30, 17, 19, 5.0),
    (84, 18, 17, 18, 4.0),
    (80, 66, 20, 25, 8.5),
    (-17, 14, 17, 20, 2.0),  # the knoll in the valley
)

# Swells that cross at odd angles, so that no pattern shows: wavelength, bearing, phase, height.
SWELLS = ((97, 1.2, 0.6, 0.45), (61, 2.3, 2.1, 0.25), (43, 0.5, 4.0, 0.13), (29, 1.8, 1.0, 0.06))


def height(x: float, z: float) -> float:
    valley_centre = 4 * math.sin(z / 30)
    upland = smoothstep(32, 92, abs(x - valley_centre))
    hills = sum(
        top * math.exp(-(((x - hill_x) / radius_x) ** 2) - ((z - hill_z) / radius_z) ** 2)
        for hill_x, hill_z, radius_x, radius_z, top in HILLS
    )
    return 5 * upland + hills + swell(SWELLS, x, z) * (1 + upland)


if __name__ == "__main__":
    write_heightmap(height, SIZE, SAMPLES, __doc__)
