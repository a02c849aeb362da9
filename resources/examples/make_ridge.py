"""Writes the heightmap of the example `ridge`: a plain, a long ridge across it, and two crags.

It is shaped for a terrain 400 m square whose white is 26 m above its black. Positions are
metres from the centre: x grows to the right of the image and z towards its bottom row.
"""

import math

from heightmap import smoothstep, swell, write_heightmap

SAMPLES = 257
SIZE = 400.0

# Too steep to climb: x, z, radius, height.
CRAGS = ((62, -2, 11, 8.0), (-128, 22, 9, 7.0))

SWELLS = ((173, 1.1, 0.4, 0.7), (89, 2.4, 1.9, 0.35), (47, 0.3, 3.7, 0.15), (23, 1.7, 0.8, 0.06))


def height(x: float, z: float) -> float:
    crest = 58 + 5 * math.cos(x / 45)
    flanks = 1 - smoothstep(95, 190, abs(x))
    summit = 5 * math.exp(-((x / 30) ** 2))
    ridge = (17 + summit) * flanks * math.exp(-(((z - crest) / 34) ** 2))
    crags = 0.0
    for crag_x, crag_z, radius, top in CRAGS:
        bearing = math.atan2(x - crag_x, z - crag_z)
        rim = radius * (1 + 0.16 * math.sin(3 * bearing + 1) + 0.08 * math.sin(5 * bearing))
        crags += top * (1 - smoothstep(rim - 6, rim, math.hypot(x - crag_x, z - crag_z)))
    return ridge + crags + swell(SWELLS, x, z)


if __name__ == "__main__":
    write_heightmap(height, SIZE, SAMPLES, __doc__)
