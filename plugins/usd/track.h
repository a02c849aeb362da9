#pragma once

#include "model/core/spool.h"
#include "plugins/usd/usda.h"

namespace sandtable::usd {

/// The time samples of a moving prim: its translation, its rotation and a value of its own.
template <class Other> class Track {
public:
    explicit Track(Spool& spool) : m_samples(spool) {}

    /// The previous sample holds until the frame before this one, or for a jump until just before
    /// it.
    void add(int frame, const Transform& transform, Other other, bool isJump = false) {
        const double time = frame;
        if (const double end = time - (isJump ? 0.05 : 1);
            !m_samples.isEmpty() && m_samples.last().time < end) {
            Sample held = m_samples.last();
            held.time = end;
            m_samples.append(held);
        }
        m_samples.append({time, transform.translation, transform.rotation, other});
    }

    [[nodiscard]] bool isEmpty() const { return m_samples.isEmpty(); }

    /// Returns the samples of the translation and the rotation as USD text.
    [[nodiscard]] QByteArray motionText() const {
        return samplesText("double3 xformOp:translate",
                           [](const Sample& sample) { return textOf(sample.translation); }) +
               samplesText("quatf xformOp:orient",
                           [](const Sample& sample) { return textOf(sample.rotation); });
    }

    /// Returns the samples of an attribute, which `toText` formats from the prim's own value.
    template <class ToText>
    [[nodiscard]] QByteArray text(const char* declaration, ToText toText) const {
        return samplesText(declaration,
                           [&](const Sample& sample) { return QByteArray(toText(sample.other)); });
    }

private:
    struct Sample {
        double time;
        glm::vec3 translation;
        glm::quat rotation;
        Other other;
    };

    /// A sample that equals both of its neighbours is left out.
    template <class ToText> QByteArray samplesText(const char* declaration, ToText toText) const {
        const std::vector<Sample> samples = m_samples.all();
        QByteArray text = declaration + QByteArray(".timeSamples = {\n");
        QByteArray before;
        QByteArray value = toText(samples.front());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            QByteArray after = index + 1 < samples.size() ? toText(samples[index + 1]) : value;
            if (value != before || value != after) {
                text += QByteArray::number(samples[index].time, 'g', 12) + ": " + value + ",\n";
            }
            before = std::exchange(value, std::move(after));
        }
        return text + "}\n";
    }

    SpooledList<Sample> m_samples;
};

} // namespace sandtable::usd
