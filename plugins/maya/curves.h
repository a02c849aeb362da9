#pragma once

#include "model/animation/pose.h"
#include "model/formats/reduced_keys.h"

#include <QByteArray>

// Animation curves that are recorded a frame at a time. Each `script` returns the MEL that keys the
// curve; its `plug` is a MEL expression that names the attribute.

namespace sandtable::maya {

/// Returns a rotation as degrees about X, Y and Z, for the rotation order ZXY.
glm::vec3 anglesOf(const glm::quat& rotation);

/// A curve that holds each value until the next change.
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

/// A curve of the time at which a cache is read, in frames.
class TimeCurve {
public:
    explicit TimeCurve(Spool& spool) : m_keys(0.02F, spool) {}

    void add(float time) { m_keys.add(glm::vec3(time)); }
    [[nodiscard]] QByteArray script(const QByteArray& plug) const;

private:
    ReducedKeys<glm::vec3> m_keys;
};

/// The curves of a transform, accurate to a millimetre and a tenth of a degree. Angles are
/// unwrapped, so none jumps by a whole turn.
class TransformCurves {
public:
    explicit TransformCurves(Spool& spool)
        : m_translation(0.1F, spool), m_rotation(0.1F, spool), m_scale(0.001F, spool) {}

    /// Adds the next frame's transform, whose translation is in centimetres.
    void add(const Transform& transform);
    [[nodiscard]] QByteArray script(const QByteArray& node) const;

private:
    ReducedKeys<glm::vec3> m_translation;
    ReducedKeys<glm::vec3> m_rotation;
    ReducedKeys<glm::vec3> m_scale;
};

} // namespace sandtable::maya
