#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <vector>

namespace sandtable {

/// Things on the ground, sorted by strips of Z and then by X, so that those near a point are found
/// quickly. A `Thing` has a member `position`.
template <class Thing> class StripIndex {
public:
    StripIndex() = default;
    explicit StripIndex(std::vector<Thing> things) : m_things(std::move(things)) {
        std::ranges::stable_sort(m_things, {}, keyOf);
    }

    [[nodiscard]] const std::vector<Thing>& all() const { return m_things; }

    /// Visits the index of each thing within the square that reaches that far, and of some more.
    template <class Visit> void forEachNear(glm::vec2 centre, float reach, Visit visit) const {
        for (int strip = stripOf(centre.y - reach); strip <= stripOf(centre.y + reach); ++strip) {
            auto each =
                std::ranges::lower_bound(m_things, std::pair(strip, centre.x - reach), {}, keyOf);
            for (; each != m_things.end() && keyOf(*each) <= std::pair(strip, centre.x + reach);
                 ++each) {
                visit(static_cast<int>(each - m_things.begin()));
            }
        }
    }

    bool operator==(const StripIndex&) const = default;

private:
    static int stripOf(float z) { return static_cast<int>(glm::floor(z / 8)); }
    static std::pair<int, float> keyOf(const Thing& thing) {
        return {stripOf(thing.position.y), thing.position.x};
    }

    std::vector<Thing> m_things;
};

} // namespace sandtable
