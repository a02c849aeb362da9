#pragma once

#include "model/battle/frame.h"
#include "model/geometry/axes.h"

namespace sandtable {

/// A unit whose range is less than this many metres fights hand to hand, even if it shoots.
constexpr float handToHandRange = 4;

/// A turned rectangle on the ground, whose middle is the origin of its axes.
struct Extent {
    /// Half of its size along the side and the forward of other axes.
    [[nodiscard]] glm::vec2 halfSizeIn(const Axes& other) const {
        const glm::vec2 turn = glm::abs(Axes{{}, other.forward}.toLocal(axes.forward));
        return {half.x * turn.y + half.y * turn.x, half.x * turn.x + half.y * turn.y};
    }
    /// The gaps to another extent along this one's side and forward; negative where they overlap.
    [[nodiscard]] glm::vec2 gapsTo(const Extent& other) const {
        return glm::abs(axes.toLocal(other.axes.origin)) - half - other.halfSizeIn(axes);
    }
    /// Close to the distance between the two, and never more.
    [[nodiscard]] float distanceTo(const Extent& other) const {
        return std::max(glm::length(glm::max(gapsTo(other), 0.0F)),
                        glm::length(glm::max(other.gapsTo(*this), 0.0F)));
    }

    Axes axes{{0, 0}, {0, 1}};
    glm::vec2 half{0};
};

/// How many enemies attack an army from each side.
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
    SideNumber side = 0; ///< The side of its first living unit.
    bool isFleeing = false;
    bool hasWon = false; ///< Its enemies are all dead or broken, and some are broken.
    glm::vec2 centroid{0};
    Extent extent{};   ///< Round the living, turned to face as the army does.
    int attacking = 0; ///< Units that shoot or strike.
    int fighting = 0;  ///< Those of them that are hand to hand with an enemy who stands.
    int loaded = 0;    ///< Those of them that wait for a volley.
    int volleying = 0; ///< Those of them that shoot in volleys.
    int knockedDown = 0;
    Threats threats{};
};

} // namespace sandtable
