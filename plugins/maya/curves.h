#pragma once

#include "model/animation/pose.h"
#include "model/formats/thinned_keys.h"

#include <QByteArray>

// Values taken a frame at a time, and the MEL that keys them. A plug is a MEL expression.

namespace sandtable::maya {

/// One that holds from each change to the next.
class StepCurve {
public:
    explicit StepCurve(Spool& spool) : m_keys(spool) {}

    void add(int frame, float value);
    [[nodiscard]] QByteArray script(const QByteArray& plug) const;

private:
    struct Key {
        int frame;
        float value;
    };

    SpooledList<Key> m_keys;
};

/// The time at which a cache is read, in frames.
class TimeCurve {
public:
    explicit TimeCurve(Spool& spool) : m_keys(0.02F, spool) {}

    void add(float time) { m_keys.add(glm::vec3(time)); }
    [[nodiscard]] QByteArray script(const QByteArray& plug) const;

private:
    ThinnedKeys<glm::vec3> m_keys;
};

/// A transform's, within a millimetre and a tenth of a degree. No angle jumps by a whole turn.
class Motion {
public:
    explicit Motion(Spool& spool)
        : m_translation(0.1F, spool), m_rotation(0.1F, spool), m_scale(0.001F, spool) {}

    /// In centimetres.
    void add(const Transform& place);
    [[nodiscard]] QByteArray script(const QByteArray& node) const;

private:
    ThinnedKeys<glm::vec3> m_translation;
    ThinnedKeys<glm::vec3> m_rotation;
    ThinnedKeys<glm::vec3> m_scale;
};

} // namespace sandtable::maya
