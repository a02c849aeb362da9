#pragma once

#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/openings.h"
#include "model/structures/part_models.h"
#include "model/structures/structure.h"

#include <map>

namespace sandtable {

/// Returns a plan that cuts at the floors that the model seems to have, and through its middle.
SANDTABLE_API CutPlan likelyPlan(const PartModel& partModel);

/// Returns a hash that changes whenever the model or the plan would give different parts.
SANDTABLE_API QString fingerprintOf(const PartModel& partModel, const CutPlan& plan);

/// The result of cutting a model into parts.
struct CutParts {
    std::vector<Part> parts;           ///< They have volumes and wrecks, but no holds.
    std::vector<Slot> places;          ///< A slot for each part, in metres.
    std::map<QString, QString> merged; ///< See `Fracture::merged`.
    CutPlan plan;                      ///< The plan as it was applied.
    QString warning;
    std::vector<Opening> openings{}; ///< The windows that hollowing has made.
};

/// Cuts a model by the plan. The parts are named after the structure, and take their materials from
/// the plan's model, or else the structure's. A piece that already has a slot keeps the slot's name
/// and position. `progress` is told the fraction that is done, and returns false to cancel.
SANDTABLE_API Result<CutParts> cutIntoParts(const Structure& structure, const PartModel& partModel,
                                            const CutPlan& plan,
                                            const std::function<bool(double)>& progress = {});

/// Returns a warning for each structure whose parts are not what its recipe would now give.
SANDTABLE_API Diagnostics problemsOfCuts(const PartModels& models);

} // namespace sandtable
