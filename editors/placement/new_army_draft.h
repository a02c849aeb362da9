#pragma once

#include "editors/common/workbench.h"
#include "model/placement/placement.h"

namespace sandtable::editors {

/// Returns the names of the unit templates that a new army will use: the selected ones, else the
/// selected army's, else the newest, preferring one that is not static. An empty name stands for
/// default soldiers.
QStringList unitsForNewArmy(const Workbench& bench);

/// An army that is about to be drawn or painted on the terrain.
class NewArmyDraft {
public:
    /// The army uses `unitsForNewArmy`, mixed if there are several. It joins the selected team,
    /// else that of an army beside `spot`, else the selected army's, else the team that
    /// `teamForNewArmy` proposes, else a new team. An enemy joins the team after that one.
    NewArmyDraft(const Workbench& bench, PlacementStyle style, std::optional<glm::vec2> spot,
                 bool isEnemy = false);

    /// Adds the army to the project, and its team if the team is new.
    void addTo(Project& project) const;

    Placement army;
    /// The point for the army to face: the mean position of the other teams' armies. Without any,
    /// it is far ahead of the team's own first army, or else the middle of the terrain.
    glm::vec2 enemyCentre{0};

private:
    Team m_team;
};

} // namespace sandtable::editors
