#include "model/prepare/action_clips.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/battle/stats.h"
#include "model/core/text.h"
#include "model/placement/army_key.h"
#include "model/units/clip_guess.h"
#include "model/units/turret_rig.h"

namespace sandtable {
namespace {

/// The clips for the stance, with the standing deaths if it has none of its own.
std::vector<StateClip> clipsPlayedIn(Stance stance, const std::vector<StateClip>& all,
                                     const Model& model) {
    const auto dies = [](const StateClip& clip) { return isDeath(clip.playsFor()); };
    std::vector<StateClip> clips = clipsInStance(stance, all, model);
    if (stance == Stance::Kneeling && std::ranges::none_of(clips, dies)) {
        std::ranges::copy_if(clipsInStance(Stance::Standing, all, model), std::back_inserter(clips),
                             dies);
    }
    return clips;
}

} // namespace

StanceClips actionClipsOf(const Record& unit, const UnitTraits& fighter, Stance stance,
                          const Project& project, const Model& model) {
    using enum UnitAction;
    // A rig's pose decides where its shots leave from, so no guess may change it.
    const bool isRigged = fighter.chainSet->in(project) || fighter.curveSet->in(project) ||
                          turretCurvesOf(model, false);
    const std::vector<StateClip> all = isRigged && listedFor<StateClip>(unit, project).empty()
                                           ? guessClips(model)
                                           : clipsOf(unit, project, model);
    const bool isFaked = clipsInStance(stance, all, model).empty();
    ActionClips clips;
    for (const StateClip& clip : clipsPlayedIn(isFaked ? Stance::Standing : stance, all, model)) {
        if (const std::optional<int> index = model.findClip(clip.name); index && *clip.weight > 0) {
            clips[clip.playsFor()].push_back({*index, static_cast<float>(*clip.weight)});
        }
    }
    clips[Attack] = clips.firstOf({Stats(fighter, 1).isHandToHand() ? Strike : Shoot, Attack});
    clips[Strike] = clips[Shoot] = {};
    clips[Run] = clips.firstOf({Run, Walk, Flee});
    clips[Dead] =
        clips.firstOf({Dead, DeathBackward, DeathForward, DeathLeft, DeathRight, KnockedDown});
    if (fighter.mass.isSet() && !fighter.chainSet->in(project)) {
        clips[KnockedDown] = clips.firstOf({KnockedDown, DeathBackward, Dead});
    }
    return {clips, isFaked};
}

void timeActionsByChains(const ChainRig& rig, ActionClips& clips) {
    for (const UnitAction action : unitActions()) {
        if (!hasEvent(action)) {
            continue;
        }
        clips[action] = isFinerThanState(action) ? std::vector<WeightedClip>() : clips[action];
        for (const ChainRig::Request& request : rig.requestsOn(eventOf(action))) {
            if (const std::optional<int> clip =
                    rig.tracks[request.track]
                        .clips[*rig.graphOf(request.track).find(request.chain)]) {
                clips[action] = {{*clip}};
            }
        }
    }
}

std::set<int> clipsOfActions(const ActionClips& clips) {
    std::set<int> inUse;
    for (const UnitAction action : unitActions()) {
        for (const WeightedClip& each : clips[action]) {
            inUse.insert(each.clip);
        }
    }
    return inUse;
}

std::set<int> keyedClipsOf(const Placement& placement, const Model& model) {
    std::set<int> keyed;
    for (const ArmyKey* key : placement.all<ArmyKey>()) {
        if (const std::optional<int> index =
                key->clip.isSet() ? model.findClip(*key->clip) : std::nullopt) {
            keyed.insert(*index);
        }
    }
    return keyed;
}

Diagnostics problemsOfKeyedClips(const Placement& army,
                                 const std::vector<const Appearance*>& appearances) {
    Diagnostics problems;
    for (const ArmyKey* key : army.all<ArmyKey>()) {
        const auto plays = [&](const Appearance* appearance) {
            return !appearance->chains && appearance->bakedSkin->model->findClip(*key->clip);
        };
        if (!key->clip->isEmpty() && !appearances.empty() &&
            std::ranges::none_of(appearances, plays)) {
            problems.push_back(
                warningAt(key->id, "clip",
                          appearances.front()->chains
                              ? Text::tr("a unit that plays chains cannot play a key's clip; "
                                         "request a chain instead")
                              : Text::tr("the model has no clip named \"%1\", so it is left out")
                                        .arg(*key->clip) +
                                    Text::tr("; choose one that it has"),
                          Fix{Text::tr("Reset")}));
        }
    }
    return problems;
}

} // namespace sandtable
