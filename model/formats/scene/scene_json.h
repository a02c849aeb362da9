#pragma once

#include "model/battle/battle.h"
#include "model/presentation/daylight.h"

#include <QJsonArray>
#include <QJsonObject>

// What the formats that have a manifest in JSON write alike.
namespace sandtable {

/// Returns the vector's numbers, rounded to five decimals.
template <int size> QJsonArray jsonOf(const glm::vec<size, float>& vector) {
    QJsonArray numbers;
    for (int axis = 0; axis < size; ++axis) {
        numbers << std::round(double{vector[axis]} * 1e5) / 1e5;
    }
    return numbers;
}

/// docs/vat.md describes the keys.
inline QJsonObject daylightJsonOf(const Battle& battle) {
    const Daylight day(battle.project->environment());
    const glm::vec3 horizon = glm::mix(day.horizon, day.sunwardHorizon, 0.2F);
    return {{"towardsLight", jsonOf(day.towardsLight)},
            {"sunlight", jsonOf(day.sunlight)},
            {"skylight", jsonOf(day.skylight)},
            {"groundLight", jsonOf(day.groundLight)},
            {"zenith", jsonOf(day.zenith)},
            {"horizon", jsonOf(horizon)},
            {"hazeColor", jsonOf(glm::mix(horizon, day.zenith, 0.4F))},
            {"hazeMetres", std::round(day.hazeMetres)}};
}

} // namespace sandtable
