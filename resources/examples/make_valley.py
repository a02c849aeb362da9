"""Writes the heightmap of a river valley: a flat bed, gently rising meadows, and low hills.

It is shaped for a terrain 360 m square whose white is 9 m above its black.
"""

from heightmap import smoothstep, swell, write_heightmap
from river_course import SIZE, from_water

SAMPLES = 257

SWELLS = ((131, 1.0, 0.5, 0.35), (73, 2.5, 2.2, 0.2), (37, 0.4, 4.1, 0.07))
SUMMITS = ((127, 0.5, 1.0, 0.26), (83, 2.2, 0.3, 0.18), (53, 1.2, 2.6, 0.08))  # as shares


def height(x: float, z: float) -> float:
    inland = from_water(x, z)
    bank = smoothstep(0, 11, inland)
    meadow = 2 * smoothstep(5, 150, inland) + swell(SWELLS, x, z) * smoothstep(8, 50, inland)
    # The hills ring the meadows, and part where the river passes through them.
    inside = (1 - smoothstep(130, 172, abs(x))) * (1 - smoothstep(130, 172, abs(z)))
    upland = (1 - inside) * smoothstep(8, 60, inland)
    return bank + meadow + 4.1 * upland * (1 + swell(SUMMITS, x, z))


if __name__ == "__main__":
    write_heightmap(height, SIZE, SAMPLES, __doc__)
