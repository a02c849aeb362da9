#pragma once

#include "model/chains/scenario_rules.h"
#include "plugins/perimeter/chains/situation_flags.h"
#include "plugins/perimeter/chains/unit_role.h"
#include "plugins/perimeter/chains/weapon.h"

namespace sandtable::perimeter {

/// Requests chains of a unit's animation groups as the game's logic would. The chain set must
/// outlive the driver.
class PerimeterAnimationDriver {
public:
    explicit PerimeterAnimationDriver(const ChainSet& set);

    /// Makes the requests for one tick. Call it before the players advance.
    void update(const Situation& situation, ChainPlayers& players);

private:
    struct UnitState : SituationFlags {
        double built = 1; ///< Construction progress, from 0 to 1.
    };

    /// The player of the root group, or of the named one. Null if the group has no chains.
    [[nodiscard]] ChainPlayer* root() const;
    [[nodiscard]] ChainPlayer* group(const QString& name) const;

    /// Requests the chain of the root group, unless it is already playing or `wanted` is empty.
    void poll(const QString& wanted);
    /// Resets every group to its first chain, as the game does when it reloads a unit's model.
    void reloadModel();
    /// These two return the chain that the root group should play, or an empty string for none.
    QString weaponRequest(bool isAble);
    QString factoryRequest();
    void updateBuilding();
    void updateLightGroups(bool works);
    void updateFrame();

    UnitRole m_unit;
    Weapon m_weapon;
    std::vector<const ChainGroup*> m_groups;
    ChainPlayers* m_players = nullptr;
    UnitState m_now;
    std::optional<UnitState> m_before; ///< The previous tick's state. None on the first tick.
    bool m_isShooting = false;
    int m_ticksToNextShot = 0;
    int m_chargeTicks = 0;
    int m_productionTicks = 0;
    bool m_isReleasingUnit = false; ///< Whether a Frame is getting ready to let a unit out.
};

/// Returns the name of the chain for a construction stage, counted from 1.
QString stageName(int number);

ScenarioRules scenarioRules();

} // namespace sandtable::perimeter
