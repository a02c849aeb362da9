#pragma once

#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part_models.h"
#include "model/structures/structure.h"

#include <map>

namespace sandtable {

/// Cuts at the floors that the body seems to have, and through its middle.
SANDTABLE_API CutPlan likelyPlan(const PartModel& body);

/// It differs once the body or the plan is such as would give other parts.
SANDTABLE_API QString fingerprintOf(const PartModel& body, const CutPlan& plan);

struct CutParts {
    std::vector<Part> parts;           ///< With volumes and wrecks, and without holds.
    std::vector<Slot> places;          ///< One for each, in metres.
    std::map<QString, QString> merged; ///< See `Fracture`.
    CutPlan plan;                      ///< As applied.
    QString warning;
};

/// Parts are named after the structure, and lend their materials from the plan's model, or else the
/// structure's. A piece that has a slot already keeps that one's name and place. `goesOn` hears the
/// share that is done, and returns false to cancel.
SANDTABLE_API Result<CutParts> cutIntoParts(const Structure& structure, const PartModel& body,
                                            const CutPlan& plan,
                                            const std::function<bool(double)>& goesOn = {});

/// A warning for each structure whose parts are not what its recipe would now give.
SANDTABLE_API Diagnostics problemsOfCuts(const PartModels& models);

} // namespace sandtable
