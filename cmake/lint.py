"""Checks the C++ source and tests: clang-format, the direction of includes, and clang-tidy.

Usage: lint.py BUILD_FOLDER [--fix]

A file that passed clang-tidy is remembered by a hash of its content, the project's headers that it
includes, its flags, the rules and the tool's version, so an unchanged file costs nothing. Most of
clang-tidy's time goes on Qt's headers, so the files of a folder are checked as one unit. If that
fails, as it does when two of them have a private name in common, it is halved, down to single files.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sandtable-lint"

# Each may include only itself and those before it.
MODEL_FOLDERS = "core assets terrain curves chains structures units placement cameras document simulation formats games".split()
LAYERS = [f"model/{folder}" for folder in MODEL_FOLDERS] + ["viewport", "editors", "app"]

# Libraries that only one folder may name.
CONFINED = {"Qt3D": "viewport/scene/", "assimp/": "plugins/assimp/", "qcustomplot": "editors/"}


def sources() -> list[Path]:
    folders = ("app", "editors", "viewport", "model", "plugins", "tests", "docs/plugin")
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
    if source.startswith(("plugins/", "docs/plugin/")):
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


def stamp_of(path: Path, flags: tuple[str, ...], setup: bytes) -> Path:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted(with_headers(path)):
        key.update(part.read_bytes())
    return CACHE / key.hexdigest()


def tidy(stamps: dict[Path, Path], flags: tuple[str, ...]) -> bool:
    """Checks the files together, and makes the stamp of each that passes."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{path}"\n' for path in stamps)
        unit.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name]
        result = subprocess.run([*command, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        for stamp in stamps.values():
            stamp.touch()
        return True
    if len(stamps) == 1:
        print(result.stdout or result.stderr, flush=True)
        return False
    items = list(stamps.items())
    halves = items[: len(items) // 2], items[len(items) // 2 :]
    return all([tidy(dict(half), flags) for half in halves])


def check_tidy(files: list[Path], build: Path) -> bool:
    database = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    setup = version + (ROOT / ".clang-tidy").read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    groups: dict[tuple[Path, tuple[str, ...]], dict[Path, Path]] = {}
    for path in (path for path in files if path.suffix == ".cpp"):
        flags = tuple(tidy_flags(commands[path]))
        if not (stamp := stamp_of(path, flags, setup)).exists():
            groups.setdefault((path.parent, flags), {})[path] = stamp
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda key: tidy(groups[key], key[1]), groups)))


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
