"""Writes the example heightmap, a broad valley between rolling hills, as a 16-bit PNG.

It is shaped for a terrain 160 m square whose white is 14 m above its black. Positions are
metres from the centre: x grows to the right of the image and z towards its bottom row.
"""

import argparse
import math
import struct
import zlib
from pathlib import Path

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


def smoothstep(low: float, high: float, value: float) -> float:
    t = min(max((value - low) / (high - low), 0.0), 1.0)
    return t * t * (3 - 2 * t)


def height(x: float, z: float) -> float:
    valley_centre = 4 * math.sin(z / 30)
    upland = smoothstep(32, 92, abs(x - valley_centre))
    hills = sum(
        top * math.exp(-(((x - hill_x) / radius_x) ** 2) - ((z - hill_z) / radius_z) ** 2)
        for hill_x, hill_z, radius_x, radius_z, top in HILLS
    )
    swells = sum(
        top * math.sin(math.tau * (x * math.cos(bearing) + z * math.sin(bearing)) / length + phase)
        for length, bearing, phase, top in SWELLS
    )
    return 5 * upland + hills + swells * (1 + upland)


def heightmap() -> list[list[int]]:
    """Rows from the top, stretched over the whole 16-bit range."""
    positions = [SIZE * (index / (SAMPLES - 1) - 0.5) for index in range(SAMPLES)]
    rows = [[height(x, z) for x in positions] for z in positions]
    low, high = min(map(min, rows)), max(map(max, rows))
    return [[round(0xFFFF * (value - low) / (high - low)) for value in row] for row in rows]


def encode_png(rows: list[list[int]]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    header = struct.pack(">IIB4x", len(rows[0]), len(rows), 16)  # greyscale, not interlaced
    pixels = b"".join(struct.pack(f">x{len(row)}H", *row) for row in rows)  # rows are unfiltered
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(pixels)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="OUT.png")
    parser.parse_args().output.write_bytes(encode_png(heightmap()))


if __name__ == "__main__":
    main()
