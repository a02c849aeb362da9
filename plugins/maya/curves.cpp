#include "plugins/maya/curves.h"

#include "model/formats/battle_export.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace sandtable::maya {
namespace {

/// One key is a plain value. `valueOf` gives that of each.
template <class ValueOf>
QByteArray keyed(const QByteArray& plug, const QByteArray& type, const char* tangent,
                 const std::vector<int>& frames, ValueOf valueOf) {
    QByteArray text;
    if (frames.size() == 1 && type != "TT") {
        appendNumber(text = "setAttr " + plug + ' ', valueOf(0), 4);
        return text + ";\n";
    }
    text = "$stCurve = stCurve(\"animCurve" + type + "\", " + plug + ");\nsetAttr -s " +
           QByteArray::number(std::ssize(frames)) +
           " ($stCurve + \".ktv[0:" + QByteArray::number(std::ssize(frames) - 1) + "]\")";
    for (std::size_t key = 0; key < frames.size(); ++key) {
        text += (key % 10 == 9 ? "\n\t" : " ") + QByteArray::number(frames[key]) + ' ';
        appendNumber(text, valueOf(key), 4);
    }
    return text + ";\nkeyTangent -itt linear -ott " + tangent + " $stCurve;\n";
}

} // namespace

void StepCurve::add(int frame, float value) {
    if (m_values.empty() || m_values.back() != value) {
        m_frames.push_back(frame);
        m_values.push_back(value);
    }
}

QByteArray StepCurve::script(const QByteArray& plug) const {
    return keyed(plug, "TU", "step", m_frames, [this](std::size_t key) { return m_values[key]; });
}

QByteArray TimeCurve::script(const QByteArray& plug) {
    m_keys.finish(false);
    return keyed(plug, "TT", "linear", m_keys.frames,
                 [this](std::size_t key) { return m_keys.values[key].x; });
}

void Motion::add(const Transform& place) {
    glm::vec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(place.rotation), angles.y, angles.x, angles.z);
    angles = glm::degrees(angles);
    m_translation.add(place.translation);
    m_rotation.add(angles - 360.0F * glm::round((angles - m_rotation.last()) / 360.0F));
    m_scale.add(place.scale);
}

QByteArray Motion::script(const QByteArray& node) {
    QByteArray text;
    const auto add = [&](const char* attribute, const char* type, ThinnedKeys<glm::vec3>& keys) {
        keys.finish(false);
        for (int axis = 0; axis < 3; ++axis) {
            const auto differs = [&](glm::vec3 value) {
                return value[axis] != keys.values[0][axis];
            };
            text += keyed('"' + node + '.' + attribute + "XYZ"[axis] + '"', type, "linear",
                          std::ranges::any_of(keys.values, differs) ? keys.frames : std::vector{0},
                          [&](std::size_t key) { return keys.values[key][axis]; });
        }
    };
    add("translate", "TL", m_translation);
    add("rotate", "TA", m_rotation);
    add("scale", "TU", m_scale);
    return text;
}

} // namespace sandtable::maya
