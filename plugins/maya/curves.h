#pragma once

#include "model/assets/pose.h"
#include "model/formats/thinned_keys.h"

#include <QByteArray>

// Values taken a frame at a time, and the MEL that keys them. A plug is a MEL expression.

namespace sandtable::maya {

/// One that holds from each change to the next.
class StepCurve {
public:
    void add(int frame, float value);
    [[nodiscard]] QByteArray script(const QByteArray& plug) const;

private:
    std::vector<int> m_frames;
    std::vector<float> m_values;
};

/// The time at which a cache is read, in frames.
class TimeCurve {
public:
    void add(float time) { m_keys.add(glm::vec3(time)); }
    [[nodiscard]] QByteArray script(const QByteArray& plug);

private:
    ThinnedKeys<glm::vec3> m_keys{0.02F};
};

/// A transform's, within a millimetre and a tenth of a degree. No angle jumps by a whole turn.
class Motion {
public:
    /// In centimetres.
    void add(const Transform& place);
    [[nodiscard]] QByteArray script(const QByteArray& node);

private:
    ThinnedKeys<glm::vec3> m_translation{0.1F};
    ThinnedKeys<glm::vec3> m_rotation{0.1F};
    ThinnedKeys<glm::vec3> m_scale{0.001F};
};

} // namespace sandtable::maya
