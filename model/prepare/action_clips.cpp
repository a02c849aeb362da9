#include "model/prepare/action_clips.h"

#include "model/animation/baked_skin.h"
#include "model/core/text.h"
#include "model/placement/army_key.h"
#include "model/units/clip_guess.h"

namespace sandtable {
namespace {

/// Gives an action without clips those of the first of `others` that has any.
void borrowClips(Appearance& appearance, UnitAction action,
                 std::initializer_list<UnitAction> others) {
    for (const UnitAction other : others) {
        if (!appearance.has(action)) {
            appearance.clips[static_cast<std::size_t>(action)] = appearance.clipsFor(other);
        }
    }
}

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

std::set<int> chooseClips(Appearance& appearance, const Placement& placement, Stance stance,
                          const Project& project, const Model& model) {
    using enum UnitAction;
    const Placement filled = withInherited(placement, project);
    // A rig's pose decides where its shots leave from, so no guess may change it.
    const bool isRigged = filled.chainSet->in(project) || filled.curveSet->in(project);
    const std::vector<StateClip> all = isRigged && listedFor<StateClip>(placement, project).empty()
                                           ? guessClips(model)
                                           : clipsOf(placement, project, model);
    const bool isFaked = clipsInStance(stance, all, model).empty();
    appearance.fakedStance = isFaked ? stance : Stance::Standing;
    std::set<int> inUse;
    for (const StateClip& clip : clipsPlayedIn(isFaked ? Stance::Standing : stance, all, model)) {
        if (const std::optional<int> index = model.findClip(clip.name); index && *clip.weight > 0) {
            appearance.clips[static_cast<std::size_t>(clip.playsFor())].push_back(
                {*index, static_cast<float>(*clip.weight)});
            inUse.insert(*index);
        }
    }
    borrowClips(appearance, Run, {Walk, Flee});
    borrowClips(appearance, Dead,
                {DeathBackward, DeathForward, DeathLeft, DeathRight, KnockedDown});
    if (filled.mass.isSet() && !filled.chainSet->in(project)) {
        borrowClips(appearance, KnockedDown, {DeathBackward, Dead});
    }
    appearance.acts = std::ranges::any_of(unitActions(), [&](UnitAction action) {
        return isFinerThanState(action) && appearance.has(action);
    });
    for (const ArmyKey* key : placement.all<ArmyKey>()) {
        if (const std::optional<int> index =
                key->clip.isSet() ? model.findClip(*key->clip) : std::nullopt) {
            inUse.insert(*index);
            appearance.acts = true;
        }
    }
    return inUse;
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
