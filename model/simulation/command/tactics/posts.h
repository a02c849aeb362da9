#pragma once

#include "model/simulation/shared/unit_context.h"

// Choosing where a skirmisher stands.
namespace sandtable {

/// Finds, by cover point, who has it on the frame. The lowest number wins.
void settleCoverClaims(const Battle& battle, const Frame& frame, std::vector<UnitNumber>& owners);

/// How a spot suits a skirmisher who faces an enemy.
struct SpotCheck {
    /// `toEnemy` is a unit vector.
    SpotCheck(const UnitContext& context, glm::vec2 spot, glm::vec2 toEnemy);

    int crowding = 0;      ///< How many friends stand too near.
    int friendsInLine = 0; ///< How many stand in the first metres of his line of fire.
};

/// The nearest free cover within the circle, beside a wall or behind a crest, from which he could
/// shoot at the enemy; or none.
std::optional<Post> findCover(const UnitContext& context, const Circle& within, UnitNumber enemy);

/// The nearest free point within the circle that has a wall between it and the threat, or none.
std::optional<Post> findShelter(const UnitContext& context, const Circle& within, glm::vec2 threat);

/// The least crowded of a few spots within the circle that he can run straight to, or none.
std::optional<Post> findOpenPost(const UnitContext& context, const Circle& within,
                                 glm::vec2 toEnemy);

} // namespace sandtable
