#pragma once

#include "model/battle/frame.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {

/// The ways in which an order can move an army's formation in one step.
class FormationMover {
public:
    /// `formation` starts as the previous frame's, and is what the methods change.
    FormationMover(const Battle& battle, const Navigation& navigation, const Frame& previous,
                   ArmyNumber number, FormationState& formation)
        : m_battle(battle), m_navigation(navigation), m_previous(previous),
          m_army(battle.armies[number]), m_number(number), m_step(previous.number + 1),
          m_formation(formation) {}

    /// The formation moves along the path at a pace that all can keep, and wheels to face it.
    void keepFormation(const Command& command) const;

    /// The formation leaps to each waypoint in turn, and its units run there at their own speed.
    void runAhead(const Command& command) const;

private:
    [[nodiscard]] float headingTo(glm::vec2 goal) const;
    [[nodiscard]] bool wheelTowards(float heading, float speed) const;
    [[nodiscard]] int lastRoundBy(int frame) const;
    [[nodiscard]] bool hasArrived() const;

    const Battle& m_battle;
    const Navigation& m_navigation;
    const Frame& m_previous;
    const Army& m_army;
    ArmyNumber m_number;
    int m_step;
    FormationState& m_formation;
};

} // namespace sandtable
