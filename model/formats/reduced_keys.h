#pragma once

#include "model/core/spool.h"

#include <glm/gtc/quaternion.hpp>

#include <vector>

namespace sandtable {

/// Keyframe reduction. Takes a value for each frame in turn, and keeps only the keys that linear
/// interpolation needs to stay within `tolerance` of every value. Rotations are given as (x, y, z,
/// w).
template <class Vector> class ReducedKeys {
public:
    struct Key {
        int frame;
        Vector value;
    };

    ReducedKeys(float tolerance, Spool& spool) : m_tolerance(tolerance), m_keys(spool) {}

    void add(Vector value) {
        if (m_keys.isEmpty()) {
            m_first = value;
            keep(0, value);
        } else if (comesToRest(value) || !extendsSpan(value)) {
            keep(m_framesAdded - 1, m_last);
            extendsSpan(value);
        }
        ++m_framesAdded;
        m_last = value;
        m_hasMoved = m_hasMoved || glm::distance(value, m_first) > m_tolerance;
    }

    /// Returns the keys. The last frame gets a key unless the value has not changed since the
    /// previous key and `keepsTheEnd` is false. At least one value must have been added.
    [[nodiscard]] std::vector<Key> keys(bool keepsTheEnd) const {
        std::vector<Key> all = m_keys.all();
        if (m_framesAdded - 1 > all.back().frame && (keepsTheEnd || m_last != all.back().value)) {
            all.push_back({m_framesAdded - 1, m_last});
        }
        return all;
    }

    [[nodiscard]] bool hasMoved() const { return m_hasMoved; }
    [[nodiscard]] Vector last() const { return m_last; }

private:
    void keep(int frame, Vector value) {
        m_keys.append({frame, value});
        m_lowestSlope = Vector(std::numeric_limits<float>::lowest());
        m_highestSlope = Vector(std::numeric_limits<float>::max());
    }

    /// Whether the value has just stopped changing. A key is kept there, so that a value which
    /// stays still needs no later key.
    [[nodiscard]] bool comesToRest(Vector value) const {
        return value == m_last && m_last != m_keys.last().value;
    }

    /// Whether a line from the last key to this value passes near all the values between. Each of
    /// those values has narrowed the range of slopes allowed, so none needs to be stored.
    bool extendsSpan(Vector value) {
        const auto span = static_cast<float>(m_framesAdded - m_keys.last().frame);
        const Vector slope = (value - m_keys.last().value) / span;
        const bool fits = glm::all(glm::greaterThanEqual(slope, m_lowestSlope)) &&
                          glm::all(glm::lessThanEqual(slope, m_highestSlope));
        if (span > 1 && !(fits && isNearlyStraight(value))) {
            return false;
        }
        m_lowestSlope = glm::max(m_lowestSlope, slope - m_tolerance / span);
        m_highestSlope = glm::min(m_highestSlope, slope + m_tolerance / span);
        return true;
    }

    /// Playback interpolates rotations along an arc, which stays close to the straight line only
    /// over small angles.
    [[nodiscard]] bool isNearlyStraight(Vector value) const {
        constexpr float cosineOfHalfTurn = 0.99F; // A turn of 16°.
        return Vector::length() < 4 || glm::dot(value, m_keys.last().value) > cosineOfHalfTurn;
    }

    float m_tolerance;
    int m_framesAdded = 0;
    SpooledList<Key> m_keys;
    Vector m_first{0};
    Vector m_last{0};
    Vector m_lowestSlope{0};
    Vector m_highestSlope{0};
    bool m_hasMoved = false;
};

} // namespace sandtable
