#include "plugins/maya/curves.h"

#include "model/formats/battle_export.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace sandtable::maya {
namespace {

/// Returns the MEL that keys the plug, or that just sets it if there is one key and it is not a
/// time curve. `valueOf` extracts a key's value.
template <class Keys, class ValueOf>
QByteArray keyed(const QByteArray& plug, const QByteArray& type, const char* tangent,
                 const Keys& keys, ValueOf valueOf) {
    QByteArray text;
    if (keys.size() == 1 && type != "TT") {
        appendNumber(text = "setAttr " + plug + ' ', valueOf(keys[0]), 4);
        return text + ";\n";
    }
    text = "$stCurve = stCurve(\"animCurve" + type + "\", " + plug + ");\nsetAttr -s " +
           QByteArray::number(std::ssize(keys)) +
           " ($stCurve + \".ktv[0:" + QByteArray::number(std::ssize(keys) - 1) + "]\")";
    for (std::size_t key = 0; key < keys.size(); ++key) {
        text += (key % 10 == 9 ? "\n\t" : " ") + QByteArray::number(keys[key].frame) + ' ';
        appendNumber(text, valueOf(keys[key]), 4);
    }
    return text + ";\nkeyTangent -itt linear -ott " + tangent + " $stCurve;\n";
}

} // namespace

void StepCurve::add(int frame, float value) {
    if (m_keys.isEmpty() || m_keys.last().value != value) {
        m_keys.append({frame, value});
    }
}

QByteArray StepCurve::script(const QByteArray& plug) const {
    return keyed(plug, "TU", "step", m_keys.all(), [](Key key) { return key.value; });
}

QByteArray TimeCurve::script(const QByteArray& plug) const {
    return keyed(plug, "TT", "linear", m_keys.keys(false),
                 [](const auto& key) { return key.value.x; });
}

glm::vec3 anglesOf(const glm::quat& rotation) {
    glm::vec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(rotation), angles.y, angles.x, angles.z);
    return glm::degrees(angles);
}

void TransformCurves::add(const Transform& transform) {
    const glm::vec3 angles = anglesOf(transform.rotation);
    m_translation.add(transform.translation);
    m_rotation.add(angles - 360.0F * glm::round((angles - m_rotation.last()) / 360.0F));
    m_scale.add(transform.scale);
}

QByteArray TransformCurves::script(const QByteArray& node) const {
    QByteArray text;
    const auto add = [&](const char* attribute, const char* type,
                         const ReducedKeys<glm::vec3>& thinned) {
        const auto keys = thinned.keys(false);
        for (int axis = 0; axis < 3; ++axis) {
            const auto valueOf = [axis](const auto& key) { return key.value[axis]; };
            const bool isStill =
                std::ranges::count(keys, valueOf(keys[0]), valueOf) == std::ssize(keys);
            text += keyed('"' + node + '.' + attribute + "XYZ"[axis] + '"', type, "linear",
                          std::span(keys).first(isStill ? 1 : keys.size()), valueOf);
        }
    };
    add("translate", "TL", m_translation);
    add("rotate", "TA", m_rotation);
    add("scale", "TU", m_scale);
    return text;
}

} // namespace sandtable::maya
