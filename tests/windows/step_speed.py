"""Usage: step_speed.py LINUX_PROGRAM WINDOWS_PROGRAM

Compares the time of a step of the example horde under Wine with its time on Linux.
"""

import json
import statistics
import subprocess
import sys
import tempfile

MOST_RATIO = 1.5


def milliseconds_of(program: list[str], folder: str) -> float:
    report = subprocess.check_output(
        [*program, "simulate", "horde.sandtable", "--frames", "300", "--json"], cwd=folder)
    return float(json.loads(report)["msPerFrame"])


def main() -> int:
    linux, windows = [sys.argv[1]], ["wine", sys.argv[2]]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output(
            [*linux, "new", "horde.sandtable", "--example", "horde"], cwd=folder)
        ratio = statistics.median(
            milliseconds_of(windows, folder) / milliseconds_of(linux, folder) for _ in range(3))
    print(f"A step of horde: time under Wine over Linux: {ratio:.2f} (at most {MOST_RATIO})")
    return 0 if ratio <= MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
