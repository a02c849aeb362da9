#pragma once

#include "model/structures/cutting.h"

class QWidget;

namespace sandtable::editors {

/// Starts from that plan, and calls `show` with each sound one meanwhile. None after Cancel.
std::optional<CutPlan> askHowToCut(const PartModel& model, const CutPlan& start, QWidget* window,
                                   const std::function<void(const CutPlan&)>& show);

} // namespace sandtable::editors
