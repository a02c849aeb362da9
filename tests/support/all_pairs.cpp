#include "tests/support/all_pairs.h"

namespace sandtable {

std::vector<NearestPair> scanAllPairs(const Battle& battle, const Frame& frame) {
    struct Entry {
        float x, z;
        SideNumber side;
        UnitNumber unit;
    };
    std::vector<Entry> living;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (frame.units.isAlive(unit)) {
            const glm::vec2 at = frame.units.position[unit];
            living.push_back({at.x, at.y, battle.batchOf(unit).unkeyed.side, unit});
        }
    }
    // Scanning in descending order lets the lower unit number win a tie.
    std::ranges::reverse(living);
    std::vector<NearestPair> nearest(battle.unitCount());
    for (const Entry& self : living) {
        const float sight = battle.batchOf(self.unit).unkeyed.sight;
        float toEnemy = sight * sight;
        float toFriendly = (sight / 3) * (sight / 3);
        NearestPair found;
        for (const Entry& other : living) {
            const float dx = other.x - self.x;
            const float dz = other.z - self.z;
            const float distance = dx * dx + dz * dz;
            if (other.side != self.side && distance <= toEnemy) {
                toEnemy = distance;
                found.enemy = other.unit;
            } else if (other.side == self.side && distance <= toFriendly &&
                       other.unit != self.unit) {
                toFriendly = distance;
                found.friendly = other.unit;
            }
        }
        nearest[self.unit] = found;
    }
    return nearest;
}

} // namespace sandtable
