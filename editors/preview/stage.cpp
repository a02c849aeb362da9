#include "editors/preview/stage.h"

#include "model/core/record_type.h"
#include "model/curves/curve_set.h"
#include "model/document/edits.h"
#include "model/placement/placement.h"
#include "model/simulation/first_frame.h"
#include "model/units/state_chain.h"
#include "model/units/team.h"

namespace sandtable::editors {
namespace {

constexpr int duelSeconds = 120;
constexpr float secondsLyingDead = 1.2F;

/// For each state, the clip of the first chain that it requests.
std::vector<RecordPtr> clipsByChains(const Record& unit, const Project& stage) {
    const ChainSet* set =
        withInherited(static_cast<const UnitTemplate&>(unit), stage).chainSet->in(stage);
    std::map<AnimationEvent, RecordPtr> clips;
    for (const StateChain& request :
         set ? requestsOf(unit, stage, *set) : std::vector<StateChain>()) {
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

/// The name of a unit that plays the act, which is added if the subject will not do as it is.
QString castUnit(Project& stage, const Record& subject, const PreviewMode& mode) {
    const bool isUnit = dynamic_cast<const UnitTemplate*>(&subject) != nullptr;
    const bool showsState = isUnit && mode.kind == PreviewMode::Kind::State;
    const std::vector<RecordPtr> chained =
        showsState ? clipsByChains(subject, stage) : std::vector<RecordPtr>();
    if ((showsState && chained.empty()) || (isUnit && mode.kind == PreviewMode::Kind::Duel)) {
        return subject.name;
    }
    UnitTemplate unit;
    unit.name = uniqueName(stage, unit.type(), subject.name);
    if (isUnit) {
        unit.base.set({subject.name});
    } else {
        unit.model.set({subject.name});
        unit.children.push_back(std::make_shared<TeamMaterial>()); // Naming none dyes none.
    }
    auto clip = std::make_shared<StateClip>();
    clip->name = mode.name;
    std::ranges::copy(showsState ? chained : std::vector<RecordPtr>{clip},
                      std::back_inserter(unit.children));
    addRecord(stage, unit);
    return unit.name;
}

Placement& enter(Project& stage, const QString& unit) {
    const Team team = nextTeam(stage);
    addRecord(stage, team);
    auto army = std::make_shared<Placement>();
    army->name = unit;
    army->unit.set({unit});
    army->team.set({team.name});
    army->style.set(PlacementStyle::LineStraight);
    army->count.set(1);
    army->variation.set(0);
    army->seed.set(unusedSeed(stage));
    stage.children.push_back(army);
    return *army;
}

/// A few strides out of range, unless neither can close in.
double duelDistance(const Placement& one, const Placement& other) {
    const double range = std::max(*one.range, *other.range);
    const double bodies = *one.bodyRadius + *other.bodyRadius;
    return std::clamp(*one.isStatic && *other.isStatic ? 0.9 * range : range + bodies + 4, bodies,
                      20'000.0);
}

} // namespace

Project stageFor(const Project& project, const Record* subject, const PreviewMode& mode) {
    Project stage;
    stage.frames.set(0);
    auto terrain = std::make_shared<Terrain>();
    terrain->size.set(600);
    stage.children.push_back(terrain);
    std::ranges::copy_if(project.children, std::back_inserter(stage.children),
                         [](const RecordPtr& child) {
                             return &child->type() == &ModelRecord::recordType() ||
                                    &child->type() == &UnitTemplate::recordType() ||
                                    &child->type() == &ChainSet::recordType() ||
                                    &child->type() == &CurveSet::recordType();
                         });
    if (!subject) {
        return stage;
    }
    Placement& first = enter(stage, castUnit(stage, *subject, mode));
    if (mode.kind != PreviewMode::Kind::Duel) {
        first.altitude.set(0);  // By itself, a flyer stands among its guides.
        first.chainSet.set({}); // It plays the clip that it is given.
    } else {
        Placement& second = enter(stage, mode.name);
        const double distance =
            duelDistance(withInherited(first, stage), withInherited(second, stage));
        first.z.set(-distance / 2);
        second.z.set(distance / 2);
        second.heading.set(180);
        terrain->size.set(std::max(*terrain->size, 4 * distance));
        stage.frames.set(static_cast<int>(duelSeconds * *stage.fps));
        stage.seed.set(mode.round);
    }
    return stage;
}

float secondsOf(const Battle& stage, UnitState state) {
    const Appearance& appearance = stage.batches.front().appearance;
    const float pause = state == UnitState::Dead ? secondsLyingDead : 0;
    float seconds = 0;
    for (const WeightedClip& each : appearance.clipsFor(state)) {
        seconds += appearance.bakedSkin->model->clips[each.clip].seconds + pause;
    }
    return std::max(seconds, pause);
}

BattleFrame momentOf(const BattlePtr& stage, UnitState state, float seconds) {
    auto frame = std::make_shared<Frame>(firstFrame(*stage));
    const Appearance& appearance = stage->batches.front().appearance;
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
    frame->number = static_cast<int>(seconds / stage->stepSeconds);
    return {stage, frame};
}

} // namespace sandtable::editors
