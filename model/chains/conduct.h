#pragma once

#include "model/chains/chain_set.h"
#include "model/chains/player.h"

namespace sandtable {

/// The players of a set's groups, in its order. A group without chains has none.
using Players = std::vector<std::optional<ChainPlayer>>;

/// Makes the requests that the game would make of a unit's groups. The set must outlive it.
class PerimeterAnimationDriver {
public:
    explicit PerimeterAnimationDriver(const ChainSet& set);

    /// Call it before each tick.
    void direct(const Situation& situation, Players& players);

private:
    /// Each of these may be null.
    [[nodiscard]] ChainPlayer* root() const;
    [[nodiscard]] ChainPlayer* group(const QString& name) const;

    /// Requests it of the root, unless it is playing or is empty.
    void poll(const QString& wanted);
    void reloadModel();
    /// Each returns the chain that the root is wanted on, or an empty one.
    QString weaponRequest(bool isAble);
    QString factoryRequest();
    void directBuilding();
    void directLamps(bool works);
    void directFrame();

    const ChainSet& m_set;
    std::vector<const ChainGroup*> m_groups;
    Players* m_players = nullptr;
    Situation m_now;
    std::optional<Situation> m_before; ///< None on the first tick.
    bool m_isShooting = false;
    int m_ticksToNextShot = 0;
    int m_chargeTicks = 0;
    int m_productionTicks = 0;
    bool m_isAtDoor = false; ///< A Frame is getting ready to let a unit out.
};

/// A chain that the game requests of a group. An empty group is the root.
struct ChainRequestRule {
    QString group;
    QString chain;
};

/// All that the set's role and weapon call for, but for the stages of building.
std::vector<ChainRequestRule> requestRulesOf(const ChainSet& set);

/// The chains of its stages, which the game enters by setting the first.
QStringList stagesOf(const ChainSet& set);

} // namespace sandtable
