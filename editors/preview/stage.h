#pragma once

#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// What a model or a unit is shown doing.
struct PreviewMode {
    enum class Kind { Rest, Clip, State, Duel };

    Kind kind = Kind::Rest;
    QString name{};                    ///< Of the clip, or of the opponent.
    UnitState state = UnitState::Idle; ///< Idle unless the kind is State.
    std::uint32_t round = 1;           ///< A duel's seed.

    bool operator==(const PreviewMode&) const = default;
};

/// A project with the same models and units, in which the subject stands alone at the origin, or
/// faces its opponent. The subject is a model or a unit; with none, the stage is empty.
Project stageFor(const Project& project, const Record* subject, const PreviewMode& mode);

/// How long it takes the first unit of a stage to play each of the state's clips once.
float secondsOf(const Battle& stage, UnitState state);

/// That unit so far into those clips.
BattleFrame momentOf(const BattlePtr& stage, UnitState state, float seconds);

} // namespace sandtable::editors
