#pragma once

#include "model/battle/compiled_timeline.h"
#include "model/platform/export.h"

namespace sandtable {

/// A part of what keys set. Clips and hiding are the parts that are only seen.
enum class KeyedAspect { Fight, Clips, Hiding };

/// The first frame on which the keys of those units differ in that aspect, or none.
std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b,
                                   KeyedAspect aspect, UnitRange units);

/// The first frame on which two timelines for the same units give another fight, or none.
SANDTABLE_API std::optional<int> firstDifference(const CompiledTimeline& a,
                                                 const CompiledTimeline& b);

} // namespace sandtable
