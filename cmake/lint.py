"""Checks the C++ with clang-format and clang-tidy, its includes, and the build's Python.

Usage: lint.py BUILD_FOLDER [--fix]

Most of clang-tidy's time goes on Qt's headers, so the files that the build may put into one unity
batch are checked as one unit. That also finds any two of them that have a private name in common.
A unit that passed is remembered by a hash of its files, the project's headers that they include,
its flags, the rules and the tool's version, so an unchanged unit costs nothing.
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

# Each folder may include only itself and those before it.
SIMULATION_FOLDERS = """spatial shared pathing production animation missiles damage perception
    melee morale formation command avoidance locomotion posture scenery cosmetics""".split()
MODEL_FOLDERS = """platform core geometry assets animation assembly terrain navigation curves chains
    structures units outfitting placement cameras environment document battle simulation prepare
    playback presentation formats games""".split()
EDITOR_FOLDERS = """common timeline outliner properties problems balance preview models units games
    export curves chains structures terrain cameras placement buildings orders soldier world
    takes battle""".split()
LAYERS = [f"model/{folder}" for folder in MODEL_FOLDERS] + ["viewport", "editors", "app"]
SYSTEMS = [f"model/simulation/{folder}" for folder in SIMULATION_FOLDERS] + ["model/simulation"]
EDITORS = [f"editors/{folder}" for folder in EDITOR_FOLDERS] + ["editors"]

# Headers that only some folders may include.
CONFINED = {
    r"Qt3D": ("viewport/backend/",),
    r"viewport/(scene/|backend/(?!opengl\.h)|renderer\.h)": ("viewport/",),
    r"assimp/": ("plugins/models/assimp/",),
    r"qcustomplot": ("editors/",),
    # The window knows the features only by what they register.
    r"editors/(?!common/|features\.h)": ("editors/",),
    r"sys/|unistd\.h|fcntl\.h|io\.h|csignal|(qt_)?windows\.h": ("model/platform/",),
    # The viewport and the exporters get their poses from model/presentation.
    r"model/simulation/": (
        "model/simulation/", "model/prepare/", "model/playback/", "model/presentation/",
        "model/formats/export", "editors/", "app/",
    ),
}

# The C library's trigonometry differs between systems, so only code that makes pictures may use it,
# and the winding number in solid.cpp, which is only compared with a half.
C_TRIGONOMETRY = r"\b(std|glm)::(a?(sin|cos|tan)|atan2|hypot|rotate|angleAxis|slerp|eulerAngles)\("
MAY_USE_C_TRIGONOMETRY = (
    "model/presentation/", "model/cameras/", "model/animation/thumbnail.cpp",
    "model/formats/scene/view_volume.cpp", "model/geometry/solid.cpp",
)

# The viewport's headers that each of its subfolders may include.
VIEWPORT_FOLDERS = {
    "viewport/backend/": ("viewport/backend/",),
    "viewport/scene/": (
        "viewport/backend/", "viewport/scene/",
        "viewport/label_layout.h", "viewport/orbit_camera.h", "viewport/overlay.h",
        "viewport/scene_content.h",
    ),
}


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


def folders_up_to(source: str, folders: list[str]) -> list[str]:
    """The first of the folders that holds the source, and all before that."""
    own = [n for n, folder in enumerate(folders) if source.startswith(folder + "/")]
    return folders[: own[0] + 1] if own else []


def may_include(source: str, header: str) -> bool:
    for pattern, homes in CONFINED.items():
        if re.match(pattern, header) and not source.startswith(homes):
            return False
    for folder, headers in VIEWPORT_FOLDERS.items():
        if source.startswith(folder) and header.startswith("viewport/"):
            return header.startswith(headers)
    if not (ROOT / header).is_file():
        return True
    if source.startswith(("plugins/", "docs/plugin/")):
        allowed = ["model", "/".join(source.split("/")[:2])]
    elif source.startswith("model/simulation/") and header.startswith("model/simulation/"):
        allowed = folders_up_to(source, SYSTEMS)
    elif source.startswith("editors/") and header.startswith("editors/"):
        allowed = folders_up_to(source, EDITORS)
    else:
        allowed = folders_up_to(source, LAYERS)
    return any(header.startswith(folder + "/") for folder in allowed)


def lines_matching(pattern: str, path: Path) -> list[int]:
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [n for n, line in lines if re.search(pattern, line)]


def check_layers(files: list[Path]) -> bool:
    passed = True
    for path in files:
        source = path.relative_to(ROOT).as_posix()
        for line, header in includes(path):
            if not source.startswith("tests/") and not may_include(source, header):
                print(f"{source}:{line}: error: including {header} runs against the layers")
                passed = False
        if not source.startswith(CONFINED["Qt3D"]):
            for line in lines_matching(r"\bQt3D[A-Z]", path):
                print(f"{source}:{line}: error: only viewport/backend may name Qt3D's types")
                passed = False
        is_evaluator = source.startswith(("model/", "plugins/"))
        if is_evaluator and not source.startswith(MAY_USE_C_TRIGONOMETRY):
            for line in lines_matching(C_TRIGONOMETRY, path):
                print(f"{source}:{line}: error: use model/geometry/trigonometry.h")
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


def stamp_of(paths: list[Path], flags: tuple[str, ...], setup: bytes) -> Path:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted({part for path in paths for part in with_headers(path)}):
        key.update(part.read_bytes())
    return CACHE / key.hexdigest()


def tidy(paths: list[Path], flags: tuple[str, ...], setup: bytes) -> bool:
    """Checks the files together, unless they have passed together before."""
    stamp = stamp_of(paths, flags, setup)
    if stamp.exists():
        return True
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{path}"\n' for path in paths)
        unit.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name]
        result = subprocess.run(
            [*command, "--", *flags], capture_output=True, text=True, check=False
        )
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def units_of(build: Path) -> dict[Path, tuple[str, tuple[str, ...]]]:
    """For each source, the name of the unit that it is checked in and its flags."""
    units: dict[Path, tuple[str, tuple[str, ...]]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        compiled = Path(entry["file"]).resolve()
        flags = tuple(tidy_flags(entry["command"]))
        if batch := re.fullmatch(r"(unity.*)_\d+_cxx\.cxx", compiled.name):
            units |= {Path(name).resolve(): (batch[1], flags) for _, name in includes(compiled)}
        else:
            units[compiled] = (str(compiled), flags)
    return units


def check_tidy(files: list[Path], build: Path) -> bool:
    units = units_of(build)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    setup = version + (ROOT / ".clang-tidy").read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    groups: dict[tuple[str, tuple[str, ...]], list[Path]] = {}
    for path in (path for path in files if path.suffix == ".cpp"):
        groups.setdefault(units[path], []).append(path)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda key: tidy(groups[key], key[1], setup), groups)))


def check_python() -> bool:
    """Runs flake8 and mypy on the scripts of the build, the examples and the exports."""
    folders = ("cmake", "plugins", "resources", "tests/windows")
    scripts = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    commands = [
        ["flake8", "--max-line-length=100", "--extend-ignore=E203"],
        ["mypy", "--strict", "--no-error-summary", "--cache-dir=" + os.devnull,
         # Blender supplies bpy and NumPy to the scripts that it runs.
         "--no-site-packages", "--ignore-missing-imports"],
    ]
    results = [subprocess.run([*command, *scripts], check=False) for command in commands]
    return all(result.returncode == 0 for result in results)


def main() -> int:
    files = sources()
    results = [
        check_format(files, fix="--fix" in sys.argv),
        check_layers(files),
        check_python(),
        check_tidy(files, Path(sys.argv[1])),
    ]
    print(f"lint: {len(files)} files,", "all clean" if all(results) else "failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
