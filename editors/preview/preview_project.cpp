#include "editors/preview/preview_project.h"

#include "model/core/record_type.h"
#include "model/curves/curve_set.h"
#include "model/document/edits.h"
#include "model/environment/environment.h"
#include "model/placement/placement.h"
#include "model/playback/rig_preview.h"
#include "model/units/state_chain.h"
#include "model/units/team.h"
#include "model/units/team_coloring.h"

namespace sandtable::editors {
namespace {

constexpr int duelSeconds = 120;
constexpr int lineUpSeconds = 4;
constexpr float secondsLyingDead = 1.2F;

/// Returns a `StateClip` for each state that requests a chain, with the first such chain's clip.
std::vector<RecordPtr> clipsByChains(const Record& unit, const Project& preview) {
    const ChainSet* set =
        withInherited(static_cast<const UnitTemplate&>(unit), preview).chainSet->in(preview);
    std::map<AnimationEvent, RecordPtr> clips;
    for (const StateChain& request :
         set ? requestsOf(unit, preview, *set) : std::vector<StateChain>()) {
        const std::optional<int> group = request.groupIn(*set);
        const Record* chain =
            group ? set->all<ChainGroup>()[*group]->child(Chain::recordType(), request.name)
                  : nullptr;
        if (chain && *request.event <= AnimationEvent::Dead) {
            auto clip = std::make_shared<StateClip>();
            clip->name = *static_cast<const Chain*>(chain)->clip;
            clip->state.set(static_cast<UnitState>(*request.event));
            clips.try_emplace(*request.event, clip);
        }
    }
    std::vector<RecordPtr> all;
    std::ranges::transform(clips, std::back_inserter(all),
                           [](const auto& entry) { return entry.second; });
    return all;
}

/// Returns the name of a unit template that shows the subject in the mode. Unless the subject will
/// do as it is, a template is added to the preview project.
QString previewUnitFor(Project& preview, const Record& subject, const PreviewMode& mode) {
    const bool isUnit = dynamic_cast<const UnitTemplate*>(&subject) != nullptr;
    const bool showsState = isUnit && mode.kind == PreviewMode::Kind::State;
    const std::vector<RecordPtr> chained =
        showsState ? clipsByChains(subject, preview) : std::vector<RecordPtr>();
    if ((showsState && chained.empty()) || (isUnit && mode.isPlayed())) {
        return subject.name;
    }
    UnitTemplate unit;
    unit.name = uniqueName(preview, unit.type(), subject.name);
    if (isUnit) {
        unit.base.set({subject.name});
    } else {
        unit.model.set({subject.name});
        unit.children.push_back(std::make_shared<TeamMaterial>()); // Tints no material.
    }
    auto clip = std::make_shared<StateClip>();
    clip->name = mode.name;
    std::ranges::copy(showsState ? chained : std::vector<RecordPtr>{clip},
                      std::back_inserter(unit.children));
    addRecord(preview, unit);
    return unit.name;
}

/// Adds an army of one unit, on a team of its own.
Placement& addSingleUnitArmy(Project& preview, const QString& unit) {
    const Team team = nextTeam(preview);
    addRecord(preview, team);
    auto army = std::make_shared<Placement>();
    army->name = unit;
    army->unit.set({unit});
    army->team.set({team.name});
    army->style.set(PlacementStyle::LineStraight);
    army->count.set(1);
    army->variation.set(0);
    army->looseness.set(0);
    army->seed.set(unusedSeed(preview));
    preview.children.push_back(army);
    return *army;
}

float lengthOfClips(const Appearance& appearance, UnitState state) {
    const float pause = state == UnitState::Dead ? secondsLyingDead : 0;
    float seconds = 0;
    for (const WeightedClip& each : appearance.clipsFor(state)) {
        seconds += appearance.bakedSkin->model->clips[each.clip].seconds + pause;
    }
    return std::max(seconds, pause);
}

/// Returns how far apart duellists start: a few metres out of range, or just within range if
/// neither can move.
double duelDistance(const Placement& one, const Placement& other) {
    const double range = std::max(*one.range, *other.range);
    const double bodies = *one.bodyRadius + *other.bodyRadius;
    return std::clamp(*one.isStatic && *other.isStatic ? 0.9 * range : range + bodies + 4, bodies,
                      20'000.0);
}

} // namespace

Project previewProjectFor(const Project& project, const Record* subject, const PreviewMode& mode) {
    Project preview;
    preview.frames.set(0);
    auto terrain = std::make_shared<Terrain>();
    terrain->size.set(600);
    preview.children = {terrain, std::make_shared<Environment>()};
    std::ranges::copy_if(project.children, std::back_inserter(preview.children),
                         [](const RecordPtr& child) {
                             return &child->type() == &ModelRecord::recordType() ||
                                    &child->type() == &UnitTemplate::recordType() ||
                                    &child->type() == &ChainSet::recordType() ||
                                    &child->type() == &CurveSet::recordType();
                         });
    if (!subject) {
        return preview;
    }
    Placement& first = addSingleUnitArmy(preview, previewUnitFor(preview, *subject, mode));
    if (mode.kind == PreviewMode::Kind::LineUp) {
        constexpr int men = 6;
        first.count.set(men);
        first.width.set(men * 3 * *withInherited(first, preview).bodyRadius);
        first.tactics.set(Tactics::Swarm);
        first.isStatic.set(true);
        preview.frames.set(lineUpSeconds * static_cast<int>(*preview.fps));
        preview.seed.set(mode.duelSeed);
    } else if (mode.kind != PreviewMode::Kind::Duel) {
        first.altitude.set(0); // A flyer stays on the ground, among its guides.
        if (mode.kind != PreviewMode::Kind::State) {
            first.chainSet.set({}); // The unit plays the chosen clip instead of its chains.
        }
    } else {
        Placement& second = addSingleUnitArmy(preview, mode.name);
        const double distance =
            duelDistance(withInherited(first, preview), withInherited(second, preview));
        first.z.set(-distance / 2);
        second.z.set(distance / 2);
        second.heading.set(180);
        terrain->size.set(std::max(*terrain->size, 4 * distance));
        preview.frames.set(static_cast<int>(duelSeconds * *preview.fps));
        preview.seed.set(mode.duelSeed);
    }
    return preview;
}

float stateDuration(const Battle& battle, const PreviewMode& mode) {
    constexpr float leastForRigs = 4;
    const Appearance& appearance = battle.batches.front().appearance;
    const float once = lengthOfClips(appearance, mode.state);
    if (mode.kind != PreviewMode::Kind::State || !appearance.isRigged() ||
        mode.state == UnitState::Dead) {
        return once;
    }
    return once > 0 ? once * std::ceil(leastForRigs / once) : leastForRigs;
}

BattleFrame previewFrameAt(const BattlePtr& battle, UnitState state, float seconds) {
    const Appearance& appearance = battle->batches.front().appearance;
    const auto number = static_cast<int>(seconds / battle->stepSeconds);
    auto frame =
        std::make_shared<Frame>(frameOfRigsIn(state, *battle, appearance.isRigged() ? number : 0));
    if (const float once = lengthOfClips(appearance, state);
        appearance.isRigged() && once > 0 && seconds > once + battle->stepSeconds) {
        seconds = std::fmod(seconds, once);
    }
    frame->units.state.front() = state;
    for (const WeightedClip& each : appearance.clipsFor(state)) {
        const float length = appearance.bakedSkin->model->clips[each.clip].seconds;
        const float slot = length + (state == UnitState::Dead ? secondsLyingDead : 0);
        frame->units.animation.front().current = {
            each.clip, length > 0 ? std::min(1.0F, seconds / length) : 0};
        if (seconds <= slot || &each == &appearance.clipsFor(state).back()) {
            break;
        }
        seconds -= slot;
    }
    frame->number =
        appearance.isRigged() ? number : static_cast<int>(seconds / battle->stepSeconds);
    return {battle, frame};
}

} // namespace sandtable::editors
