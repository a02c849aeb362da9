"""Builds a battle that Sandtable has exported, with the code in battle_builder beside this file.

In a new Blender file, open this script in the Text Editor and press Run Script. Or type:

    blender --python battle.py
    blender --background --python battle.py -- battle.blend

The second also saves the scene. A saved file needs neither this folder nor any script.
"""

import importlib
import sys
from pathlib import Path

import bpy


def own_folder() -> Path:
    """In the Text Editor, __file__ names the text and not its file."""
    text = getattr(bpy.context.space_data, "text", None)
    return Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent


def main() -> None:
    folder = own_folder()
    # The modules of another export may have been loaded earlier.
    for name in [name for name in sys.modules if name.partition(".")[0] == "battle_builder"]:
        del sys.modules[name]
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder))
    try:
        importlib.import_module("battle_builder.scene").build(folder)
    finally:
        sys.path.remove(str(folder))
    if sys.argv[-2:-1] == ["--"] and sys.argv[-1].endswith(".blend"):
        bpy.ops.wm.save_as_mainfile(filepath=str(Path(sys.argv[-1]).resolve()))


if __name__ == "__main__":
    main()
