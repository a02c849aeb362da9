#pragma once

#include "model/curves/curve_set.h"

namespace sandtable {

/// What a unit publishes about itself in a battle.
enum class UnitSignal { Distance, Speed, AimYaw, AimPitch, Reload, Firing, Health, Altitude, Time };

/// Gives one signal of a unit's curve set its value: the unit's own, times the scale, plus the
/// offset.
struct Feed : RecordOf<Feed> {
    static const RecordType& recordType();

    Setting<int> signal{0};
    Setting<UnitSignal> source{UnitSignal::Distance};
    Setting<double> scale{1};
    Setting<double> offset{0};
};

/// Those that a template or a placement lists, itself or through its bases. If it lists none, each
/// of the set's signals that is named as a unit's takes that one.
std::vector<Feed> feedsOf(const Record& unit, const Record& project, const CurveSet& set);

/// The signals that the set's curves follow and none of the feeds gives, in order.
std::vector<int> unfedSignals(const CurveSet& set, const std::vector<Feed>& feeds);

/// Of a template's feeds that lead nowhere, and of the signals that none feeds.
void checkFeeds(const Record& unit, const Record& project, Diagnostics& problems);

} // namespace sandtable
