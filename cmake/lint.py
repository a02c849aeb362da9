"""Checks the C++ source and tests: clang-format, the direction of includes, and clang-tidy.

Usage: lint.py BUILD_FOLDER [--fix]

A file that passed clang-tidy is remembered by a hash of its content, the project's headers that it
includes, its flags, the rules and the tool's version, so an unchanged file costs nothing.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sandtable-lint"

# Each may include only itself and those before it.
MODEL_FOLDERS = "core assets terrain units placement document simulation formats".split()
LAYERS = [f"model/{folder}" for folder in MODEL_FOLDERS] + ["viewport", "editors", "app"]

# Libraries that only one folder may name.
CONFINED = {"Qt3D": "viewport/", "assimp/": "plugins/assimp/", "qcustomplot": "editors/"}


def sources() -> list[Path]:
    folders = ("app", "editors", "viewport", "model", "plugins", "tests")
    return sorted(
        path for folder in folders for path in (ROOT / folder).rglob("*")
        if path.suffix in (".cpp", ".h")
    )


def includes(path: Path) -> list[tuple[int, str]]:
    """The line and the name of each include."""
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [(n, m[1]) for n, line in lines if (m := re.match(r'#include [<"](.+)[>"]', line))]


def may_include(source: str, header: str) -> bool:
    for library, home in CONFINED.items():
        if header.startswith(library):
            return source.startswith(home)
    if not (ROOT / header).is_file():
        return True
    if source.startswith("plugins/"):
        allowed = ["model", "/".join(source.split("/")[:2])]
    else:
        own = [n for n, layer in enumerate(LAYERS) if source.startswith(layer + "/")]
        allowed = LAYERS[: own[0] + 1] if own else []
    return any(header.startswith(layer + "/") for layer in allowed)


def check_layers(files: list[Path]) -> bool:
    passed = True
    for path in files:
        source = path.relative_to(ROOT).as_posix()
        for line, header in includes(path):
            if not source.startswith("tests/") and not may_include(source, header):
                print(f"{source}:{line}: error: including {header} runs against the layers")
                passed = False
    return passed


def check_format(files: list[Path], fix: bool) -> bool:
    mode = ["-i"] if fix else ["--dry-run", "--Werror"]
    return subprocess.run(["clang-format", *mode, *files], check=False).returncode == 0


@functools.cache
def with_headers(path: Path) -> frozenset[Path]:
    """The file, and every header of the project's that it includes, directly or not."""
    headers = [ROOT / name for _, name in includes(path) if (ROOT / name).is_file()]
    return frozenset([path]).union(*map(with_headers, headers))


def tidy_flags(command: str) -> list[str]:
    """Leaves out GCC's warnings and precompiled header, which clang cannot read."""
    words = iter(shlex.split(command))
    flags = []
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=", "-fPIC")):
            flags.append(word)
    return flags


def tidy(path: Path, flags: list[str], setup: bytes) -> bool:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted(with_headers(path)):
        key.update(part.read_bytes())
    stamp = CACHE / key.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(
        ["clang-tidy", "--quiet", path, "--", *flags], capture_output=True, text=True, check=False
    )
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def check_tidy(files: list[Path], build: Path) -> bool:
    database = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    setup = version + (ROOT / ".clang-tidy").read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    units = [path for path in files if path.suffix == ".cpp"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda path: tidy(path, tidy_flags(commands[path]), setup), units)))


def main() -> int:
    files = sources()
    results = [
        check_format(files, fix="--fix" in sys.argv),
        check_layers(files),
        check_tidy(files, Path(sys.argv[1])),
    ]
    print(f"lint: {len(files)} files,", "all clean" if all(results) else "failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
