"""The code that battle.py runs to build a Blender scene from an export of Sandtable."""
