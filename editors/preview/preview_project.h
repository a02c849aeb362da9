#pragma once

#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// What a model or a unit is shown doing.
struct PreviewMode {
    enum class Kind { Rest, Clip, State, Duel, LineUp };

    Kind kind = Kind::Rest;
    QString name{};                    ///< The name of the clip, or of a duel's opponent.
    UnitState state = UnitState::Idle; ///< Idle unless the kind is State.
    std::uint32_t duelSeed = 1;        ///< The seed of a duel or a line-up.

    /// Whether the preview plays a battle, rather than posing one unit.
    [[nodiscard]] bool isPlayed() const { return kind == Kind::Duel || kind == Kind::LineUp; }

    bool operator==(const PreviewMode&) const = default;
};

/// Returns the project that the preview simulates. It has the same models and units as `project`,
/// and the subject stands alone at the origin, in a row of its kind, or facing its opponent. The
/// subject is a model or a unit template; if it is null, the project has no armies.
Project previewProjectFor(const Project& project, const Record* subject, const PreviewMode& mode);

/// Returns the seconds that the battle's first unit takes to play each of the state's clips once,
/// including a pause after each death clip. Chains and curves get a few seconds.
float stateDuration(const Battle& battle, const PreviewMode& mode);

/// Returns a frame in which the battle's first unit is `seconds` into the sequence of the state's
/// clips.
BattleFrame previewFrameAt(const BattlePtr& battle, UnitState state, float seconds);

} // namespace sandtable::editors
