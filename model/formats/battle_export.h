#pragma once

#include "model/cameras/camera.h"
#include "model/formats/format.h"
#include "model/platform/export.h"

// Options and helpers that all exporters of battles share.

namespace sandtable {

/// The options that every battle format has.
struct BattleOptions {
    Setting<bool> terrain{true};
};
SANDTABLE_API Field terrainField();

/// Describes the poses-per-second option of a format that bakes poses. The format gives the
/// default.
SANDTABLE_API FieldInfo posesPerSecondInfo();

/// Names what the viewport shows and no export of a battle holds, for `Format::lacks`.
SANDTABLE_API QString lackedByEveryBattleFormat();

/// The parts of a battle that an export job includes. Buildings are included only when the whole
/// battle is exported.
struct SANDTABLE_API ExportScope {
    static Result<ExportScope> of(const ExportJob& job);

    std::vector<const UnitBatch*> batches; ///< Each has at least one unit.
    std::vector<const Camera*> cameras;
    bool hasTerrain = true;
    bool hasBuildings = true;
};

/// Calls `take` with each of the job's frames and its place among them, from 0. The place, and not
/// the frame's number, gives the frame's time in the file.
SANDTABLE_API Status forEachFrame(const ExportJob& job,
                                  const std::function<void(int place, const Frame&)>& take);

/// Returns the camera's viewpoint on the frame, as the `render` command uses it.
SANDTABLE_API Viewpoint viewpointOf(const Camera& camera, const Battle& battle, const Frame& frame);

/// Appends a number with at most `decimals` decimals, no exponent and no trailing zero, whatever
/// the locale. A value that is not finite is written as 0.
SANDTABLE_API void appendNumber(QByteArray& text, float value, int decimals);

} // namespace sandtable
