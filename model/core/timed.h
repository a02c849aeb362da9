#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

namespace sandtable {

/// A base for records that have a time on the timeline.
struct Timed {
    Setting<double> time{0};
};

/// Returns the field table's row for `Timed::time`.
SANDTABLE_API Field timeField(const QString& help);

/// Returns the children of type `R` from the earliest to the latest, in file order where they tie.
template <class R> std::vector<const R*> inOrderOfTime(const Record& parent) {
    std::vector<const R*> records = parent.all<R>();
    std::ranges::stable_sort(records, {}, [](const R* record) { return *record->time; });
    return records;
}

} // namespace sandtable
