#include "model/battle/difference.h"

#include "model/battle/firing_difference.h"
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

/// Resets the traits that reach the fight only through `areFiredAlike`, or not at all.
Stats withoutLooks(Stats stats) {
    const auto reset = [&](auto... traits) { ((stats.*traits = UnitTraits().*traits), ...); };
    reset(&UnitTraits::strikeAt, &UnitTraits::tracer, &UnitTraits::muzzle,
          &UnitTraits::projectileLength, &UnitTraits::flash, &UnitTraits::impact,
          &UnitTraits::wreck, &UnitTraits::tilt, &UnitTraits::aimsBody, &UnitTraits::plantsFeet,
          &UnitTraits::ragdoll);
    return stats;
}

bool areBatchesAlike(const UnitBatch& a, const UnitBatch& b) {
    return a.army == b.army && a.count == b.count && a.rng == b.rng &&
           withoutLooks(a.stats) == withoutLooks(b.stats) && a.builtOn == b.builtOn &&
           (a.unkeyed.altitude > 0) == (b.unkeyed.altitude > 0) && areFiredAlike(a, b);
}

bool areStagedAlike(const Battle& a, const Battle& b) {
    return a.stepSeconds == b.stepSeconds && *a.project->friendlyFire == *b.project->friendlyFire &&
           a.ground == b.ground && a.sides.size() == b.sides.size() &&
           std::ranges::equal(a.buildings.all(), b.buildings.all(), areBuildingsAlike) &&
           a.world.isFoughtLike(b.world) &&
           std::ranges::equal(a.armies, b.armies, areArmiesAlike) &&
           std::ranges::equal(a.batches, b.batches, areBatchesAlike) && a.constants == b.constants;
}

bool areKeysAlike(const Battle& a, const Battle& b, KeyedAspect aspect, UnitRange units) {
    return !firstDifference(a.timeline, b.timeline, aspect, units);
}

/// Whether two batches for the same units have the same clips and chains on every frame.
bool arePlayedAlike(const Battle& a, const Battle& b, const UnitBatch& ofA, const UnitBatch& ofB) {
    return areClipsPlayedAlike(ofA, ofB) && areChainsAlike(ofA, ofB) &&
           (!ofA.appearance.playsActions() || areKeysAlike(a, b, KeyedAspect::Clips, ofA.units()));
}

bool arePosesAlike(const Battle& a, const Battle& b) {
    const bool hasPostures = a.needsPostures();
    const auto isAlike = [&](const UnitBatch& one, const UnitBatch& other) {
        return arePlayedAlike(a, b, one, other) && areCurvesAlike(one, other) &&
               (!hasPostures || arePosturesAlike(one, other));
    };
    return hasPostures == b.needsPostures() && std::ranges::equal(a.batches, b.batches, isAlike);
}

bool areChainsPlayedAlike(const Battle& a, const Battle& b) {
    const auto isAlike = [&](const UnitBatch& one, const UnitBatch& other) {
        return (!one.appearance.chains && !other.appearance.chains) ||
               arePlayedAlike(a, b, one, other);
    };
    return std::ranges::equal(a.batches, b.batches, isAlike);
}

bool areImpactsAlike(const Battle& a, const Battle& b) {
    const auto readOf = [](const UnitBatch& batch) {
        return std::tuple(batch.stats.impact, batch.appearance.projectile.has_value());
    };
    return std::ranges::equal(a.batches, b.batches, {}, readOf, readOf);
}

bool areCuesAlike(const Battle& a, const Battle& b) {
    const auto readOf = [](const UnitBatch& batch) {
        return std::tuple(*batch.stats.tracer, *batch.stats.flash,
                          batch.appearance.isRigged() && batch.appearance.muzzleNode);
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
        const UnitRange units = batch.appearance.isRigged() ? batch.units() : UnitRange();
        if (const auto own = firstDifference(a.timeline, b.timeline, KeyedAspect::Clips, units);
            own && firesByActions(batch)) {
            first = std::min(*own, first.value_or(*own));
        }
    }
    return first;
}

Cosmetics differingCosmetics(const Battle& a, const Battle& b) {
    // Cues that chains set off can only be made again together with the chains.
    const bool hearsChains =
        std::ranges::count(b.world.cueRules, CueKind::Chain, &CueRule::kind) > 0;
    const bool cuesDiffer = !areCuesAlike(a, b) || (hearsChains && !areChainsPlayedAlike(a, b));
    return Cosmetics()
        .setFlag(Cosmetic::Poses, !arePosesAlike(a, b) || (hearsChains && cuesDiffer))
        .setFlag(Cosmetic::Impacts, !areImpactsAlike(a, b))
        .setFlag(Cosmetic::Cues, cuesDiffer);
}

} // namespace sandtable
