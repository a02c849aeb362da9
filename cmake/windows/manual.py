"""Writes the manual into a folder as HTML, since Windows has no program that shows Markdown."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEAD = """<!doctype html><meta charset="utf-8"><title>Sandtable</title><style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em }
img { max-width: 100% } pre { background: #f3f2ee; padding: 1em; overflow: auto }
table { border-collapse: collapse } td, th { border: 1px solid #ccc; padding: .3em .6em }
</style>
"""


def heading_with_anchor(heading: re.Match[str]) -> str:
    """Gives a heading the anchor by which the Markdown pages link to it."""
    anchor = re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading[2]).lower().replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'


def html_of(page: Path) -> str:
    body = subprocess.check_output(["cmark-gfm", "--extension", "table", page], encoding="utf-8")
    body = re.sub(r'(href="[^":]*)\.md(?=["#])', r"\1.html", body)
    return HEAD + re.sub(r"<(h\d)>(.*?)</h\d>", heading_with_anchor, body)


def main() -> None:
    folder = Path(sys.argv[1])
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.md"),
                    dirs_exist_ok=True)
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        target = folder / page.relative_to(ROOT).with_suffix(".html")
        target.write_text(html_of(page), encoding="utf-8")


if __name__ == "__main__":
    main()
