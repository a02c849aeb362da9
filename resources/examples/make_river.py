"""Writes the ground's colours for the river valley: meadows, the water, a ford and its road."""

import math

from heightmap import smoothstep, swell
from painting import DIRT, GRASS, MEADOW, Colour, mix, write_colours
from river_course import FORD_HALF_LENGTH, HALF_WIDTH, SIZE, from_water

PIXELS = 768

SHALLOW, DEEP, FORD = (84, 134, 128), (36, 84, 104), (140, 170, 160)
GRAVEL, MUD = (190, 182, 156), (108, 94, 68)
LUSH, REEDS, DRY_REEDS = (92, 128, 64), (62, 92, 46), (146, 142, 78)

PATCHES = ((71, 0.7, 1.0, 0.3), (37, 2.1, 0.2, 0.2), (17, 1.3, 3.0, 0.1))
CLUMPS = ((47, 0.5, 0.0, 0.3), (17, 2.9, 0.7, 0.25), (7.3, 2.4, 1.1, 0.25), (3.1, 0.9, 2.0, 0.2))
SPECKLES = ((1.9, 0.3, 0.0, 0.4), (1.3, 1.9, 1.0, 0.3), (2.9, 2.7, 2.0, 0.3))


def colour(x: float, z: float) -> Colour:
    inland = from_water(x, z)
    wobble = swell(PATCHES, x, z)
    ground = mix(GRASS, MEADOW, 0.4 + wobble)
    if inland < 24:
        ground = mix(LUSH, ground, smoothstep(2, 24, inland))
    if inland < 8:
        ground = _riverside(ground, x, z, inland)
    from_road = abs(x - 6 * math.sin(z / 41) * smoothstep(10, 70, abs(z))) + wobble
    if from_road < 3.6:
        road = 1 - smoothstep(2.2, 3.6, from_road)
        ground = mix(ground, DIRT, road * (0.35 + 0.65 * smoothstep(-2, 2, inland)))
    return ground


def _riverside(grass: Colour, x: float, z: float, inland: float) -> Colour:
    """The water and its banks, which both turn to gravel at the ford."""
    clump, speckle = swell(CLUMPS, x, z), swell(SPECKLES, x, z)
    ford = 1 - smoothstep(-1.5, 3.5, abs(x) - FORD_HALF_LENGTH + clump)
    beach = 1 - smoothstep(0, 1.4 * FORD_HALF_LENGTH, abs(x))  # it is widest at the road

    shore = mix(MUD, GRAVEL, ford)
    bank = mix(shore, grass, smoothstep(1.2, 3.5, inland + clump - 3.5 * beach))
    reed_bed = smoothstep(0.2, 1.4, inland) * (1 - smoothstep(2.5, 5.5, inland - 2 * clump))
    reeds = mix(REEDS, DRY_REEDS, smoothstep(0, 0.9, speckle))
    bank = mix(bank, reeds, reed_bed * smoothstep(-0.5, 0.1, clump) * (1 - ford))

    depths = mix(SHALLOW, DEEP, smoothstep(0, HALF_WIDTH, 0.6 * clump - inland))
    shallows = mix(FORD, GRAVEL, smoothstep(-0.5, 1.1, clump + 0.3 * speckle))
    return mix(mix(depths, shallows, ford), bank, smoothstep(-0.5, 0.5, inland + 0.3 * clump))


if __name__ == "__main__":
    write_colours(colour, SIZE, PIXELS, __doc__)
