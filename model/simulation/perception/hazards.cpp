#include "model/simulation/perception/hazards.h"

namespace sandtable {
namespace {

/// Whether men keep out of the way of these units.
bool areVehicles(const Stats& stats) {
    return stats.mass.isSet() ? *stats.mass >= 400 : *stats.bodyRadius >= 1.2;
}

void warnOfVehicle(const Battle& battle, const Units& units, const SpatialEntry& vehicle,
                   const SpatialGrid& grid, std::vector<Hazard>& hazards) {
    constexpr float secondsAhead = 3;
    constexpr float metresToSpare = 1.2F;
    const Axes axes{vehicle.position, directionOf(vehicle.heading)};
    const float halfWidth = vehicle.radius + metresToSpare;
    const float length = battle.batchOf(vehicle.unit).stats.halfAxis + halfWidth +
                         units.speed[vehicle.unit] * secondsAhead;
    const glm::vec2 end = axes.toWorld({0, length});
    grid.forEachIn(glm::min(axes.origin, end) - halfWidth, glm::max(axes.origin, end) + halfWidth,
                   [&](const SpatialEntry& entry) {
                       const glm::vec2 local = axes.toLocal(entry.position);
                       if (entry.side == vehicle.side && entry.radius < vehicle.radius &&
                           local.y > 0 && local.y < length && std::abs(local.x) < halfWidth) {
                           const float aside = std::copysign(halfWidth + 1, local.x) - local.x;
                           hazards[entry.unit] = {axes.side() * aside, Activity::DodgingVehicle};
                       }
                   });
}

void warnOfBlast(const Landing& burst, const SpatialGrid& grid, std::vector<Hazard>& hazards) {
    constexpr float metresToRun = 5;
    const Circle alarm{onGround(burst.position), 2 * burst.radius + 3};
    grid.forEachIn(
        alarm.centre - alarm.radius, alarm.centre + alarm.radius, [&](const SpatialEntry& entry) {
            if (alarm.contains(entry.position)) {
                hazards[entry.unit] = {unitOrZero(entry.position - alarm.centre) * metresToRun,
                                       Activity::Scattering};
            }
        });
}

} // namespace

void findHazards(const Battle& battle, const Frame& frame, const SpatialGrid& grid,
                 std::vector<Hazard>& hazards) {
    hazards.assign(battle.unitCount(), {});
    for (const Landing& landing : frame.landings) {
        if (landing.radius > 0) {
            warnOfBlast(landing, grid, hazards);
        }
    }
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : areVehicles(batch.stats) ? batch.units() : UnitRange()) {
            if (const SpatialEntry* entry = grid.entryOf(unit);
                entry && entry->isRunning && entry->altitude == 0) {
                warnOfVehicle(battle, frame.units, *entry, grid, hazards);
            }
        }
    }
}

} // namespace sandtable
