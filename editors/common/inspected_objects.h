#pragma once

#include "editors/common/selection.h"
#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// What the chain, curve or structure editor is showing.
enum class EditorMode {
    Closed,  ///< The editor is out of sight, and computes nothing.
    Preview, ///< The editor plays its subject alone, with its own playhead.
    Battle   ///< The editor shows the inspected object at the battle's playhead.
};

/// The unit and the building that were last selected. They stay inspected while their chains,
/// curves and holds are selected for editing.
struct InspectedObjects {
    /// Updates the soldier or the building, if the selection implies one.
    void follow(const Selection& selection, const Project& project);

    /// These return `noUnit` and null if the inspected soldier is not in the battle.
    [[nodiscard]] UnitNumber unitIn(const BattleFrame& battleFrame) const;
    [[nodiscard]] const Appearance* appearanceIn(const BattleFrame& battleFrame) const;

    std::optional<SoldierId> soldier;
    RecordId building = RecordId::None;
};

} // namespace sandtable::editors
