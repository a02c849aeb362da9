#pragma once

#include "model/core/field.h"

namespace sandtable {

/// The part of a record that gives it a place on the timeline.
struct Timed {
    Setting<double> time{0};
};

Field timeField(const QString& help);

/// The children of that type from the earliest to the latest, in file order where they tie.
template <class R> std::vector<const R*> inOrderOfTime(const Record& parent) {
    std::vector<const R*> records = parent.all<R>();
    std::ranges::stable_sort(records, {}, [](const R* record) { return *record->time; });
    return records;
}

} // namespace sandtable
