"""Checks with OpenUSD that an exported battle puts each unit where `simulate --tracks` does.

    python tests/consumers/usd_tracks.py BATTLE.usda TRACKS.csv

Both files must start at frame 0. It also prints the cameras' names.
"""

import csv
import functools
import math
import sys

from pxr import Usd, UsdGeom

stage = Usd.Stage.Open(sys.argv[1])
units = UsdGeom.PointInstancer(stage.GetPrimAtPath("/Battle/Units"))


@functools.cache
def places_on(frame):
    matrices = units.ComputeInstanceTransformsAtTime(frame, frame, applyMask=UsdGeom.PointInstancer.IgnoreMask)
    return {unit: matrix.ExtractTranslation() for unit, matrix in zip(units.GetIdsAttr().Get(), matrices)}


with open(sys.argv[2], encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))
worst = max(
    math.dist(places_on(int(row["frame"]))[int(row["unit"])], [float(row[axis]) for axis in "xyz"])
    for row in rows
)

for prim in stage.Traverse():
    if prim.IsA(UsdGeom.Camera):
        print("camera", prim.GetDisplayName())
print(f"{len(rows)} positions compared; the worst is off by {worst * 1000:.2f} mm")
sys.exit(worst > 0.01)
