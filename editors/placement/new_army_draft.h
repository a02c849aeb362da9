#pragma once

#include "editors/common/workbench.h"
#include "model/placement/placement.h"

namespace sandtable::editors {

/// The selected units, else that of the selected army, else the newest that is not static. An
/// empty name stands for default soldiers.
QStringList unitsInHand(const Workbench& bench);

/// An army that is about to be drawn or painted on the terrain.
class NewArmyDraft {
public:
    /// It has the units in hand, mixed if there are several, and the selected team or the selected
    /// army's. Failing that it joins the team whose turn it is.
    NewArmyDraft(const Workbench& bench, PlacementStyle style);

    /// Adds it, and its team if that is new.
    void addTo(Project& project) const;

    Placement army;
    /// The middle of the other teams' armies. Without any, it is far ahead of its own team's first
    /// army, or else the middle of the terrain.
    glm::vec2 foe{0};

private:
    Team m_team;
};

} // namespace sandtable::editors
