#pragma once

#include <glm/gtc/quaternion.hpp>

#include <vector>

namespace sandtable {

/// Takes a value for each frame in turn, and keeps only the keys that linear interpolation needs
/// to come within `tolerance` of every one. Rotations are given as (x, y, z, w).
template <class Vector> class ThinnedKeys {
public:
    explicit ThinnedKeys(float tolerance) : m_tolerance(tolerance) {}

    void add(Vector value) {
        if (frames.empty()) {
            keep(0, value);
        } else if (comesToRest(value) || !extendsSpan(value)) {
            keep(m_lastFrame, m_last);
            extendsSpan(value);
        }
        m_lastFrame = m_framesAdded++;
        m_last = value;
        m_hasMoved = m_hasMoved || glm::distance(value, values.front()) > m_tolerance;
    }

    /// Keeps the last frame as a key, unless the value has rested since the key before and
    /// `keepsTheEnd` is off. Call it once, after the last `add`.
    void finish(bool keepsTheEnd = true) {
        if (m_lastFrame > frames.back() && (keepsTheEnd || m_last != values.back())) {
            keep(m_lastFrame, m_last);
        }
    }

    [[nodiscard]] bool hasMoved() const { return m_hasMoved; }
    [[nodiscard]] Vector last() const { return m_last; }

    std::vector<int> frames;
    std::vector<Vector> values;

private:
    void keep(int frame, Vector value) {
        frames.push_back(frame);
        values.push_back(value);
        m_lowestSlope = Vector(std::numeric_limits<float>::lowest());
        m_highestSlope = Vector(std::numeric_limits<float>::max());
    }

    /// So that what has stopped for good needs no later key.
    [[nodiscard]] bool comesToRest(Vector value) const {
        return value == m_last && m_last != values.back();
    }

    /// Whether a line from the last key to this value passes near all the values between. Each of
    /// those has narrowed the slopes that such a line may have, so none need be stored.
    bool extendsSpan(Vector value) {
        const auto span = static_cast<float>(m_framesAdded - frames.back());
        const Vector slope = (value - values.back()) / span;
        const bool fits = glm::all(glm::greaterThanEqual(slope, m_lowestSlope)) &&
                          glm::all(glm::lessThanEqual(slope, m_highestSlope));
        if (span > 1 && !(fits && isNearlyStraight(value))) {
            return false;
        }
        m_lowestSlope = glm::max(m_lowestSlope, slope - m_tolerance / span);
        m_highestSlope = glm::min(m_highestSlope, slope + m_tolerance / span);
        return true;
    }

    /// Players turn along an arc, which stays close to the straight line only over small angles.
    [[nodiscard]] bool isNearlyStraight(Vector value) const {
        constexpr float cosineOfHalfTurn = 0.99F; // A turn of 16°.
        return Vector::length() < 4 || glm::dot(value, values.back()) > cosineOfHalfTurn;
    }

    float m_tolerance;
    int m_framesAdded = 0;
    int m_lastFrame = 0;
    Vector m_last{0};
    Vector m_lowestSlope{0};
    Vector m_highestSlope{0};
    bool m_hasMoved = false;
};

} // namespace sandtable
