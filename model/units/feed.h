#pragma once

#include "model/curves/curve_set.h"
#include "model/platform/export.h"

namespace sandtable {

/// A value that a unit publishes about itself in a battle, which can drive curves.
enum class UnitSignal { Distance, Speed, AimYaw, AimPitch, Reload, Firing, Health, Altitude, Time };

/// Drives one signal of a unit's curve set with `source * scale + offset`.
struct SANDTABLE_API Feed : RecordOf<Feed> {
    static const RecordType& recordType();

    Setting<int> signal{0};
    Setting<UnitSignal> source{UnitSignal::Distance};
    Setting<double> scale{1};
    Setting<double> offset{0};
};

/// A set of curves with the feeds that drive it.
struct FedCurves {
    CurveSet set;
    std::vector<Feed> feeds;
};

/// Returns the feeds that a template or a placement lists or inherits. If there are none, each
/// signal of the set that is named after a `UnitSignal` is fed from that source.
SANDTABLE_API std::vector<Feed> feedsOf(const Record& unit, const Record& project,
                                        const CurveSet& set);

/// Returns, in ascending order, the signals that the set's curves follow and no feed drives.
SANDTABLE_API std::vector<int> unfedSignals(const CurveSet& set, const std::vector<Feed>& feeds);

/// Warns of a template's feeds that drive nothing, and of signals that have no feed.
void checkFeeds(const Record& unit, const Record& project, Diagnostics& problems);

} // namespace sandtable
