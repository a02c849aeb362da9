#include "model/battle/difference.h"

#include "model/battle/pose_difference.h"
#include "model/battle/timeline_difference.h"
#include "model/structures/compiled_structure.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

bool areArmiesAlike(const Army& a, const Army& b) {
    return a.placement == b.placement && a.heading == b.heading && a.production == b.production &&
           a.layout == b.layout;
}

bool areBuildingsAlike(const BuildingInstance& a, const BuildingInstance& b) {
    return a.record == b.record && a.axes == b.axes && a.heading == b.heading && a.y == b.y &&
           a.structure->isFoughtLike(*b.structure);
}

/// Resets the traits that reach the fight only through a simulated pose, or not at all.
Stats withoutLooks(Stats stats) {
    const auto reset = [&](auto... traits) { ((stats.*traits = UnitTraits().*traits), ...); };
    reset(&UnitTraits::strikeAt, &UnitTraits::tracer, &UnitTraits::muzzle,
          &UnitTraits::projectileLength, &UnitTraits::flash, &UnitTraits::impact,
          &UnitTraits::wreck, &UnitTraits::tilt, &UnitTraits::aimsBody, &UnitTraits::plantsFeet,
          &UnitTraits::ragdoll);
    return stats;
}

bool areBatchesAlike(const UnitBatch& a, const UnitBatch& b) {
    const bool isPoseSimulated = a.appearance.isPoseSimulated();
    return a.army == b.army && a.count == b.count && a.rng == b.rng &&
           withoutLooks(a.stats) == withoutLooks(b.stats) && a.builtOn == b.builtOn &&
           (a.unkeyed.altitude > 0) == (b.unkeyed.altitude > 0) &&
           isPoseSimulated == b.appearance.isPoseSimulated() &&
           (!isPoseSimulated || (arePlayedAlike(a, b) && areMuzzlesAlike(a, b)));
}

bool areStagedAlike(const Battle& a, const Battle& b) {
    return a.stepSeconds == b.stepSeconds && *a.project->friendlyFire == *b.project->friendlyFire &&
           a.ground == b.ground && a.sides.size() == b.sides.size() &&
           std::ranges::equal(a.buildings.all(), b.buildings.all(), areBuildingsAlike) &&
           a.world.isFoughtLike(b.world) && a.needsWeaponState() == b.needsWeaponState() &&
           std::ranges::equal(a.armies, b.armies, areArmiesAlike) &&
           std::ranges::equal(a.batches, b.batches, areBatchesAlike) && a.constants == b.constants;
}

bool areKeysAlike(const Battle& a, const Battle& b, KeyedAspect aspect, UnitRange units) {
    return !firstDifference(a.timeline, b.timeline, aspect, units);
}

bool arePosesAlike(const Battle& a, const Battle& b) {
    const bool hasPostures = a.needsPostures();
    const auto isAlike = [&](const UnitBatch& one, const UnitBatch& other) {
        return areCosmeticCurvesAlike(one, other) &&
               (one.appearance.isPoseSimulated() ||
                (arePlayedAlike(one, other) &&
                 areKeysAlike(a, b, KeyedAspect::Clips, one.units()) &&
                 (!hasPostures || arePosturesAlike(one, other))));
    };
    return hasPostures == b.needsPostures() && std::ranges::equal(a.batches, b.batches, isAlike);
}

bool areImpactsAlike(const Battle& a, const Battle& b) {
    const auto readOf = [](const UnitBatch& batch) {
        return std::tuple(batch.stats.impact, batch.appearance.projectile.has_value());
    };
    return std::ranges::equal(a.batches, b.batches, {}, readOf, readOf);
}

bool areCuesAlike(const Battle& a, const Battle& b) {
    const auto readOf = [](const UnitBatch& batch) {
        return std::tuple(*batch.stats.tracer, *batch.stats.flash);
    };
    return a.world.cueRules == b.world.cueRules &&
           (a.world.cueRules.empty() ||
            (std::ranges::equal(a.batches, b.batches, {}, readOf, readOf) &&
             areKeysAlike(a, b, KeyedAspect::Hiding, {0, a.unitCount()})));
}

} // namespace

std::optional<int> firstDifference(const Battle& a, const Battle& b) {
    if (!areStagedAlike(a, b)) {
        return 0;
    }
    std::optional<int> first = firstDifference(a.timeline, b.timeline);
    for (const UnitBatch& batch : a.batches) {
        const Appearance& appearance = batch.appearance;
        const UnitRange units =
            appearance.isPoseSimulated() && appearance.playsActions() ? batch.units() : UnitRange();
        if (const auto own = firstDifference(a.timeline, b.timeline, KeyedAspect::Clips, units)) {
            first = std::min(*own, first.value_or(*own));
        }
    }
    return first;
}

Cosmetics differingCosmetics(const Battle& a, const Battle& b) {
    return Cosmetics()
        .setFlag(Cosmetic::Poses, !arePosesAlike(a, b))
        .setFlag(Cosmetic::Impacts, !areImpactsAlike(a, b))
        .setFlag(Cosmetic::Cues, !areCuesAlike(a, b));
}

} // namespace sandtable
