"""Where the river runs, for the valley's heightmap.

Positions are metres from the centre: x grows to the right of an image and z towards its bottom row.
"""

import math

SIZE = 360.0  # of the square terrain
HALF_WIDTH = 7.0  # of the water, along z


def river_middle(x: float) -> float:
    return 10 * (1 - math.cos(x / 60)) * math.sin(x / 95)


def from_water(x: float, z: float) -> float:
    """Metres along z from the nearer edge of the water. It is negative in the river."""
    return abs(z - river_middle(x)) - HALF_WIDTH
