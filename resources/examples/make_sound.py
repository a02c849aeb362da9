"""Synthesises the sound that the output is named after, as a mono WAV."""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable, Iterable
from itertools import zip_longest
from pathlib import Path

RATE = 22050

Samples = list[float]


def envelope(decay: float, attack: float = 0.001) -> Samples:
    """Rises over `attack` seconds, and falls to a third in every `decay` seconds."""
    times = (sample / RATE for sample in range(int((attack + 6 * decay) * RATE)))
    return [min(1.0, time / attack) * math.exp(-max(0.0, time - attack) / decay) for time in times]


def noise(rng: random.Random, low: float, high: float, shape: Samples) -> Samples:
    """Noise between two frequencies, with a peak of about 1."""
    fast = smooth = slow = 0.0
    samples = []
    for level in shape:
        fast += min(1.0, math.tau * high / RATE) * (rng.uniform(-1, 1) - fast)
        smooth += min(1.0, math.tau * high / RATE) * (fast - smooth)
        slow += math.tau * low / RATE * (smooth - slow)
        samples.append((smooth - slow) * level)
    return scaled(samples, 1 / max(abs(each) for each in samples))


def tone(start: float, end: float, shape: Samples) -> Samples:
    """A sine that glides from one frequency to another."""
    phase = 0.0
    samples = []
    for sample, level in enumerate(shape):
        phase += math.tau * (end + (start - end) * math.exp(-8 * sample / len(shape))) / RATE
        samples.append(math.sin(phase) * level)
    return samples


def scaled(samples: Samples, gain: float, delay: float = 0.0) -> Samples:
    return [0.0] * int(delay * RATE) + [sample * gain for sample in samples]


def mixed(parts: Iterable[Samples]) -> Samples:
    return [sum(column) for column in zip_longest(*parts, fillvalue=0.0)]


def thud(rng: random.Random, pitch: float, decay: float) -> Samples:
    knock = noise(rng, 2 * pitch, 12 * pitch, envelope(decay / 2))
    return mixed([tone(1.8 * pitch, pitch, envelope(decay)), scaled(knock, 0.8)])


def report(rng: random.Random, size: float) -> Samples:
    """A crack, a boom, and its roll across the land. A rifle's size is 1."""
    crack = noise(rng, 500 / size, 6000, envelope(0.012 * size))
    boom = thud(rng, 110 / math.sqrt(size), 0.04 * size)
    roll = noise(rng, 40, 1000 / math.sqrt(size), envelope(0.11 * size, 0.02))
    return mixed([crack, scaled(boom, 0.8), scaled(roll, 0.3 + 0.05 * size)])


def rubble(rng: random.Random, stones: int, seconds: float) -> Samples:
    starts = [seconds * rng.random() ** 1.5 for _ in range(stones)]
    return mixed(
        scaled(thud(rng, rng.uniform(70, 320), 0.03), rng.uniform(0.1, 0.5) / (1 + start), start)
        for start in starts
    )


def clash(rng: random.Random) -> Samples:
    """The partials of a struck bar, over the knock of a shield."""
    partials = ((1180, 0.1), (1930, 0.08), (3250, 0.07), (4410, 0.04), (6380, 0.025))
    ring = mixed(scaled(tone(pitch, pitch, envelope(decay)), 0.2) for pitch, decay in partials)
    return mixed([ring, noise(rng, 1500, 8000, envelope(0.008)), scaled(thud(rng, 190, 0.03), 0.6)])


def bow(rng: random.Random) -> Samples:
    flight = noise(rng, 1500, 4000, envelope(0.07, 0.06))
    return mixed([tone(260, 150, envelope(0.035)), scaled(flight, 0.3), thud(rng, 300, 0.01)])


MAKERS: dict[str, Callable[[random.Random], Samples]] = {
    "rifle": lambda rng: report(rng, 1),
    "cannon": lambda rng: report(rng, 3.5),
    "burst": lambda rng: mixed([report(rng, 4.5), scaled(rubble(rng, 14, 1), 0.4, 0.4)]),
    "blow": lambda rng: thud(rng, 105, 0.04),
    "clash": clash,
    "bow": bow,
    "hooves": lambda rng: mixed(
        scaled(thud(rng, pitch, 0.018), 1, delay)
        for pitch, delay in ((130, 0), (150, 0.085), (115, 0.15))
    ),
    "step": lambda rng: mixed([noise(rng, 150, 1800, envelope(0.03, 0.01)), thud(rng, 80, 0.015)]),
    "splash": lambda rng: noise(rng, 500, 4500, envelope(0.09, 0.04)),
    "collapse": lambda rng: mixed(
        [rubble(rng, 45, 2), scaled(noise(rng, 30, 220, envelope(0.45, 0.15)), 0.6)]
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, metavar="NAME.wav")
    output = parser.parse_args().output
    samples = MAKERS[output.stem](random.Random(output.stem))
    peak = max(abs(each) for each in samples)
    levels = [round(sample) for sample in scaled(samples, 26000 / peak)]
    with wave.open(str(output), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


if __name__ == "__main__":
    main()
