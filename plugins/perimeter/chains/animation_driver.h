#pragma once

#include "model/chains/scenario_rules.h"
#include "plugins/perimeter/chains/situation_flags.h"
#include "plugins/perimeter/chains/unit_role.h"
#include "plugins/perimeter/chains/weapon.h"

namespace sandtable::perimeter {

/// Makes the requests that the game would make of a unit's groups. The set must outlive it.
class PerimeterAnimationDriver {
public:
    explicit PerimeterAnimationDriver(const ChainSet& set);

    /// Call it before each tick.
    void direct(const Situation& situation, Players& players);

private:
    struct UnitState : SituationFlags {
        double built = 1;
    };

    /// The player of the root group, or of the named one. Null if the group has no chains.
    [[nodiscard]] ChainPlayer* root() const;
    [[nodiscard]] ChainPlayer* group(const QString& name) const;

    /// Requests the chain of the root, unless it is playing or its name is empty.
    void poll(const QString& wanted);
    void reloadModel();
    /// Each returns the chain that the root is wanted on, or an empty one.
    QString weaponRequest(bool isAble);
    QString factoryRequest();
    void directBuilding();
    void directLamps(bool works);
    void directFrame();

    UnitRole m_unit;
    Weapon m_weapon;
    std::vector<const ChainGroup*> m_groups;
    Players* m_players = nullptr;
    UnitState m_now;
    std::optional<UnitState> m_before; ///< None on the first tick.
    bool m_isShooting = false;
    int m_ticksToNextShot = 0;
    int m_chargeTicks = 0;
    int m_productionTicks = 0;
    bool m_isAtDoor = false; ///< A Frame is getting ready to let a unit out.
};

/// The name of the chain for a stage of building, counted from 1.
QString stageName(int number);

ScenarioRules scenarioRules();

} // namespace sandtable::perimeter
