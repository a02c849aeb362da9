"""What the examples' heightmaps share: shaping, and writing a 16-bit PNG."""

import argparse
import math
import struct
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path


def smoothstep(low: float, high: float, value: float) -> float:
    t = min(max((value - low) / (high - low), 0.0), 1.0)
    return t * t * (3 - 2 * t)


def swell(waves: Iterable[tuple[float, float, float, float]], x: float, z: float) -> float:
    """The sum of some waves, each a wavelength, a bearing, a phase and a height."""
    return sum(
        top * math.sin(math.tau * (x * math.cos(bearing) + z * math.sin(bearing)) / length + phase)
        for length, bearing, phase, top in waves
    )


def encode_png(rows: list[list[int]], in_colour: bool = False) -> bytes:
    """Each row has 16-bit greys, or else bytes of red, green and blue in turn."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    channels, bits, kind, code = (3, 8, 2, "B") if in_colour else (1, 16, 0, "H")
    header = struct.pack(
        ">IIBB3x", len(rows[0]) // channels, len(rows), bits, kind
    )  # not interlaced
    pixels = b"".join(
        struct.pack(f">x{len(row)}{code}", *row) for row in rows
    )  # rows are unfiltered
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(pixels)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def write_heightmap(
    height: Callable[[float, float], float], size: float, samples: int, description: str
) -> None:
    """Writes to the path on the command line, stretched over the whole 16-bit range."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("output", type=Path, metavar="OUT.png")
    output = parser.parse_args().output
    positions = [size * (index / (samples - 1) - 0.5) for index in range(samples)]
    rows = [[height(x, z) for x in positions] for z in positions]
    low, high = min(min(row) for row in rows), max(max(row) for row in rows)
    levels = [[round(0xFFFF * (value - low) / (high - low)) for value in row] for row in rows]
    output.write_bytes(encode_png(levels))
