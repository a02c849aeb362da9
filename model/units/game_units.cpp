#include "model/units/game_units.h"

#include "model/chains/chain_set.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/units/unit_guess.h"
#include "model/units/wheels.h"

namespace sandtable {

namespace {

/// Returns the curve set or chain set for the unit, or null.
template <class Set> const Set* setFor(const UnitSource& source) {
    if (const auto* chosen = findRecord<Set>(source.project, source.chosenSet)) {
        return chosen;
    }
    const std::vector<const Set*> sets = source.project.all<Set>();
    const auto own = std::ranges::find(sets, source.record.name,
                                       [](const Set* set) { return set->model->name; });
    return own == sets.end() ? nullptr : *own;
}

/// Signals that are named after a source are fed from it, and wheels from the distance.
void useCurves(UnitTemplate& unit, const CurveSet& set, const UnitSource& source) {
    unit.curveSet.set({set.name});
    std::vector<Feed> feeds =
        wheelFeedsOf(set, source.model(), source.assembly.scaleFor(source.record));
    if (feeds.empty()) {
        return;
    }
    for (const Feed& named : feedsOf(unit, source.project, set)) {
        std::erase_if(feeds, [&](const Feed& wheel) { return *wheel.signal == *named.signal; });
        feeds.push_back(named);
    }
    std::ranges::transform(feeds, std::back_inserter(unit.children), &Feed::clone);
}

} // namespace

UnitPreset likeliestPreset(const UnitSource& source) {
    return pluginBehaviour<GameUnits>().presetOf(source).value_or(
        likeliestPreset(unitForModel(source.record, source.assembly), source.model()));
}

NewUnit makeUnit(const UnitSource& source, UnitPreset preset) {
    NewUnit made{unitForModel(source.record, source.assembly, weaponOf(preset))};
    applyPreset(made.unit, preset);
    pluginBehaviour<GameUnits>().complete(made, source);
    if (const auto* set = setFor<CurveSet>(source); set && !made.curves) {
        useCurves(made.unit, *set, source);
    }
    if (const auto* set = setFor<ChainSet>(source)) {
        made.unit.chainSet.set({set->name});
    }
    return made;
}

} // namespace sandtable
