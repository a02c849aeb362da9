#pragma once

#include "model/cameras/camera.h"
#include "model/formats/format.h"

// What every exporter of battles begins with.

namespace sandtable {

/// The part of a format's options that all of them have.
struct BattleOptions {
    Setting<bool> terrain{true};
};
Field terrainField();

/// The same for a format that bakes poses. Its default is the format's to give.
FieldInfo posesPerSecondInfo();

/// What a job takes in. Buildings go only with the whole battle.
struct Scope {
    static Result<Scope> of(const ExportJob& job);

    std::vector<const UnitBatch*> batches; ///< None is empty.
    std::vector<const Camera*> cameras;
    bool hasTerrain = true;
    bool hasBuildings = true;
};

/// Calls `take` with each of the job's frames and its place among them, from 0. That place, and not
/// the frame's number, is its time in the file.
Status forEachFrame(const ExportJob& job, const std::function<void(int place, const Frame&)>& take);

/// As `render` sees through it.
Viewpoint viewpointOf(const Camera& camera, const Battle& battle, const Frame& frame);

/// With at most that many decimals, no exponent and no trailing zero, whatever the locale. What is
/// not finite is 0.
void appendNumber(QByteArray& text, float value, int decimals);

} // namespace sandtable
