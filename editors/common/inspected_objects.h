#pragma once

#include "editors/common/selection.h"
#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// What a feature's desk is doing.
enum class EditorMode {
    Closed,  ///< Nothing is worked out.
    Preview, ///< It plays its subject alone, by a playhead of its own.
    Battle   ///< It shows what is watched in the battle, at the battle's playhead.
};

/// The unit and the building that were last selected. They stay watched while their chains, curves
/// and holds are selected to be edited.
struct InspectedObjects {
    /// Takes up whichever of the two the selection has.
    void follow(const Selection& selection, const Project& project);

    /// None and null if the battle has no such one.
    [[nodiscard]] UnitNumber unitIn(const BattleFrame& battleFrame) const;
    [[nodiscard]] const Appearance* appearanceIn(const BattleFrame& battleFrame) const;

    std::optional<SoldierId> soldier;
    RecordId building = RecordId::None;
};

} // namespace sandtable::editors
