#pragma once

#include "model/battle/frame.h"
#include "model/geometry/extent.h"

namespace sandtable {

/// How many enemies attack an army from each side. One who outweighs his victim counts as three.
struct Threats {
    int front = 0;
    int flank = 0;
    int rear = 0;
    std::optional<ArmyNumber> from{}; ///< One of the armies that they belong to.
};

/// A summary of one army on one frame.
struct ArmyCensus {
    [[nodiscard]] float lossShare() const {
        return static_cast<float>(dead) / static_cast<float>(std::max(1, alive + dead));
    }

    int alive = 0;
    int dead = 0;
    SideNumber side = 0;     ///< The side of most of its living units.
    KeyedProperties keyed{}; ///< Those of a living unit of its main kind, if there is one.
    bool isFleeing = false;
    bool isOutOfFight = false; ///< See the function of that name.
    bool hasWon = false;       ///< Its enemies are all dead or broken, and some are broken.
    glm::vec2 centroid{0};
    Extent extent{};   ///< Round the living, turned to face as the army does.
    int attacking = 0; ///< Units that shoot or strike.
    int fighting = 0;  ///< Attackers who are hand to hand with an enemy that does not flee.
    int volleying = 0; ///< Attackers who shoot in volleys.
    int loaded = 0;    ///< Attackers who have loaded, and wait for a volley.
    int knockedDown = 0;
    Threats threats{};
};

} // namespace sandtable
