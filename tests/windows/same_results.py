"""Usage: same_results.py LINUX_PROGRAM WINDOWS_PROGRAM

Checks that both programs fight each example alike, and write the same files for the games.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BATTLES = {"ford": 900, "village": 900, "skirmish": 600, "ridge": 600, "turret": 600, "horde": 30}
EXPORTS = {
    "house": ["--format", "gem", "-o", "моды/house"],
    "village": ["--format", "gem", "-o", "моды/village"],
    "turret": ["--format", "m3d", "--only", "model/tank", "-o", "моды/tank.m3d"],
    "locomotive": ["--format", "rrs-addon", "-o", "моды/locomotive"],
}
LIBRARY = Path(__file__).parents[3] / "shared/samples/perimeter/AttributeLibrary"


def results_of(program: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(suffix=" мои бои") as folder:
        def run(*arguments: str) -> bytes:
            return subprocess.check_output([*program, *arguments], cwd=folder)

        for example in {*BATTLES, *EXPORTS}:
            run("new", f"{example} бой.sandtable", "--example", example)
        results = {}
        for example, frames in BATTLES.items():
            report = run("simulate", f"{example} бой.sandtable", "--frames", str(frames), "--json")
            results[f"the hash of {example}"] = json.loads(report)["hash"].encode()
        for example, options in EXPORTS.items():
            run("export", f"{example} бой.sandtable", *options)
        if LIBRARY.exists():
            shutil.copy(LIBRARY, folder)
            run("import", LIBRARY.name, "--into", "library.sandtable")
            run("export", "library.sandtable", "--format", "perimeter", "-o", "моды/library",
                "--set", "chainSet/SOLDIER/group/ROOT/chain/#1/period=777")
        for file in Path(folder, "моды").rglob("*"):
            if file.is_file():
                results[file.relative_to(folder).as_posix()] = file.read_bytes()
        return results


def main() -> int:
    if not LIBRARY.exists():
        print("Perimeter's library is skipped, since ../shared/samples is absent.")
    linux = results_of([sys.argv[1]])
    windows = results_of(["wine", sys.argv[2]])
    different = sorted(name for name in {*linux, *windows} if linux.get(name) != windows.get(name))
    for name in different:
        print(f"error: {name} differs between Linux and Windows")
    print(f"Results compared: {len(linux)}. Different: {len(different)}.")
    return 1 if different else 0


if __name__ == "__main__":
    sys.exit(main())
