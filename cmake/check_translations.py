"""Checks that each catalogue in translations/ holds every text of the source, translated.

Usage: check_translations.py [--fix]

With --fix, new texts are added to the catalogues and those that have gone are dropped.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["app", "editors", "viewport", "model", "plugins"]
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


def update(catalogue: Path) -> None:
    sources = sorted(
        str(path) for folder in FOLDERS for path in (ROOT / folder).rglob("*")
        if path.suffix in (".cpp", ".h")
    )
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
    subprocess.run([LUPDATE, *options, *sources, "-ts", catalogue], check=True)


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%L?\d|\{\w+\}", text))


def faults_of(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            if not name.startswith(("sandtable::", "Q")):
                yield f'lupdate misreads the scope of "{source}"; simplify the condition above it'
            elif translation is None or translation.get("type") or not translation.text:
                yield f'"{source}" is not translated; run ./dev lint --fix, and translate it'
            elif placeholders(source) != placeholders(translation.text):
                yield f'"{source}" and its translation have different placeholders'


def main() -> int:
    passed = True
    for catalogue in sorted((ROOT / "translations").glob("*.ts")):
        with tempfile.TemporaryDirectory() as folder:
            current = catalogue if "--fix" in sys.argv else Path(shutil.copy(catalogue, folder))
            update(current)
            for fault in faults_of(current):
                print(f"{catalogue.relative_to(ROOT)}: error: {fault}")
                passed = False
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
