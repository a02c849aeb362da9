#include "model/units/soldier_chains.h"

#include "model/core/language.h"
#include "model/core/text.h"
#include "model/units/animation_event.h"
#include "model/units/clip_guess.h"

namespace sandtable {
namespace {

constexpr const char* soldierGroupName = "soldier";

/// The graph nodes at which an action's chain begins and ends.
std::pair<QString, QString> nodesOf(UnitAction action) {
    using enum UnitAction;
    if (isDeath(action) || action == KnockedDown || action == GetUp) {
        const QString down = isDeath(action) ? "dead" : "down";
        return action == GetUp ? std::pair(down, QString("standing"))
                               : std::pair(QString("standing"), down);
    }
    return {"standing", "standing"};
}

RecordId applySoldierPreset(ChainSet& set, const Model* model) {
    const auto group = std::make_shared<ChainGroup>();
    group->name = soldierGroupName;
    const std::vector<StateClip> clips =
        model ? guessClipsAndActions(*model) : std::vector<StateClip>();
    for (const UnitAction action : unitActions()) {
        const auto clip = std::ranges::find(clips, action, &StateClip::playsFor);
        if (hasEvent(action) && (clip != clips.end() || (!model && !isFinerThanState(action)))) {
            const auto chain = std::make_shared<Chain>();
            chain->name = describe(action).key;
            chain->clip.set(clip == clips.end() ? chain->name : clip->name);
            chain->followsClip.set(true);
            chain->begin.set(nodesOf(action).first);
            chain->end.set(nodesOf(action).second);
            group->children.push_back(chain);
        }
    }
    set.timing.set(ChainTiming::Smooth);
    const auto first = std::ranges::find(set.children, &ChainGroup::recordType(),
                                         [](const RecordPtr& child) { return &child->type(); });
    set.children.insert(first == set.children.end() ? first : set.children.erase(first), group);
    return group->id;
}

} // namespace

const ChainPreset& soldierPreset() {
    return perLanguage([] {
        return ChainPreset{"presetSoldier", Text::tr("Soldier, from the model's clips"),
                           applySoldierPreset, true};
    });
}

bool isSoldierSet(const ChainSet& set) {
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    return !set.targetsGame() && !groups.empty() && groups.front()->name == soldierGroupName;
}

} // namespace sandtable
