#pragma once

#include "model/structures/cutting.h"

class QWidget;

namespace sandtable::editors {

/// Lets the user edit a copy of `start`, and calls `show` with the plan after each change. Returns
/// none if the dialog is cancelled.
std::optional<CutPlan> askHowToCut(const PartModel& model, const CutPlan& start, QWidget* window,
                                   const std::function<void(const CutPlan&)>& show);

} // namespace sandtable::editors
