#include "plugins/models/fbx/animation_curve.h"

#include <bit>

namespace sandtable::models::fbx {
namespace {

/// The bits of `KeyAttrFlags`.
enum KeyFlag : std::uint32_t {
    Constant = 0x2,
    Cubic = 0x8,
    TakesNextValue = 0x100, ///< For a constant key.
    Tcb = 0x200,
    UserTangent = 0x400,
    Clamped = 0x1000,
    TimeIndependent = 0x2000,
    ClampedProgressively = 0x4000,
    WeightedOut = 0x1000000,
    WeightedNextIn = 0x2000000,
};

/// The time over which a step is spread, in seconds.
constexpr double stepSeconds = 2e-4;

std::uint32_t bitsOf(double integer) {
    return static_cast<std::uint32_t>(static_cast<qint64>(std::clamp(integer, -1e10, 1e10)));
}

/// Returns the floats of `KeyAttrDataFloat`. A text file writes the bits of each as an integer.
std::vector<float> attributeDataOf(const Element& element, Reading& reading) {
    const auto* packed =
        element.values.empty() ? nullptr : std::get_if<PackedArray>(&element.values.front());
    const bool holdsBits =
        packed && packed->type != 'f' && (packed->type != 0 || !packed->bytes.contains('.'));
    std::vector<float> data;
    for (const double number : element.array(reading)) {
        const float value =
            holdsBits ? std::bit_cast<float>(bitsOf(number)) : static_cast<float>(number);
        data.push_back(std::isfinite(value) ? value : 0);
    }
    return data;
}

double bezier(double start, double first, double second, double end, double t) {
    const double u = 1 - t;
    return u * u * (u * start + 3 * t * first) + t * t * (3 * u * second + t * end);
}

} // namespace

AnimationCurve::AnimationCurve(const Object& object, double ticksPerSecond, Reading& reading) {
    const Element& element = *object.element;
    const std::vector<double> times = element["KeyTime"].array(reading);
    const std::vector<double> values = element["KeyValueFloat"].array(reading);
    // Runs of keys share their attributes: a word of flags, and four floats.
    const std::vector<double> flags = element["KeyAttrFlags"].array(reading);
    const std::vector<double> runs = element["KeyAttrRefCount"].array(reading);
    std::vector<float> data = attributeDataOf(element["KeyAttrDataFloat"], reading);
    data.resize(4 * std::max<std::size_t>(1, flags.size()));
    std::size_t run = 0;
    double keysInRun = 0;
    for (std::size_t index = 0; index < std::min(times.size(), values.size()); ++index) {
        if (run + 1 < std::min(runs.size(), flags.size()) && keysInRun >= runs[run]) {
            ++run;
            keysInRun = 0;
        }
        ++keysInRun;
        const float* own = &data[4 * run];
        Key key{times[index] / ticksPerSecond, values[index],
                flags.empty() ? 0 : bitsOf(flags[run]), own[0], own[1]};
        const auto weights =
            std::bit_cast<std::uint32_t>(own[2]); // Two shares, in ten thousandths.
        key.weights.x = (key.flags & WeightedOut) != 0 ? (weights & 0xffff) / 1e4 : key.weights.x;
        key.weights.y = (key.flags & WeightedNextIn) != 0 ? (weights >> 16) / 1e4 : key.weights.y;
        std::tie(key.tension, key.continuity, key.bias) = std::tuple(own[0], own[1], own[2]);
        if (m_keys.empty() || key.time > m_keys.back().time) {
            m_keys.push_back(key);
        }
    }
    solveTangents();
}

glm::dvec2 AnimationCurve::automaticSlopes(std::size_t index) const {
    const Key& key = m_keys[index];
    const Key& previous = m_keys[index == 0 ? 0 : index - 1];
    const Key& next = m_keys[std::min(index + 1, m_keys.size() - 1)];
    const bool isEnd = &previous == &key || &next == &key;
    const double across = (next.value - previous.value) / (next.time - previous.time);
    const double before =
        isEnd ? across : (key.value - previous.value) / (key.time - previous.time);
    const double after = isEnd ? across : (next.value - key.value) / (next.time - key.time);
    if ((key.flags & Tcb) != 0) {
        const double span = isEnd ? 0 : (next.time - previous.time) / 2;
        const glm::dvec2 chords =
            isEnd ? glm::dvec2(across)
                  : glm::dvec2(key.value - previous.value, next.value - key.value) / span;
        const glm::dvec2 biased =
            chords * glm::dvec2(1 + key.bias, 1 - key.bias) * (1 - key.tension) / 2.0;
        const glm::dvec2 sharpness(1 - key.continuity, 1 + key.continuity);
        return {glm::dot(biased, sharpness), biased.x * sharpness.y + biased.y * sharpness.x};
    }
    if (((key.flags & Clamped) != 0 && before * after == 0) ||
        ((key.flags & ClampedProgressively) != 0 && (isEnd || before * after <= 0))) {
        return glm::dvec2(0);
    }
    double slope = across;
    if ((key.flags & TimeIndependent) == 0) {
        slope = (slope + glm::mix(before, after,
                                  (key.time - previous.time) / (next.time - previous.time))) /
                2;
    }
    if ((key.flags & ClampedProgressively) != 0) {
        // Neither tangent may reach beyond the value of the neighbouring key.
        const double steepest =
            std::min(std::abs(before) / previous.weights.y, std::abs(after) / key.weights.x);
        slope = std::clamp(slope, -steepest, steepest);
    }
    return glm::dvec2(slope);
}

void AnimationCurve::solveTangents() {
    for (std::size_t index = 0; index < m_keys.size() && m_keys.size() > 1; ++index) {
        Key& key = m_keys[index];
        if ((key.flags & Cubic) != 0 && (key.flags & UserTangent) == 0) {
            const glm::dvec2 slopes = automaticSlopes(index);
            key.outSlope = slopes.y;
            if (index > 0) {
                m_keys[index - 1].nextInSlope = slopes.x;
            }
        }
    }
}

double AnimationCurve::at(double time) const {
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    if (next == m_keys.begin() || next == m_keys.end()) {
        return next == m_keys.begin() ? next->value : m_keys.back().value;
    }
    const Key& key = *(next - 1);
    if ((key.flags & Constant) != 0) {
        return (key.flags & TakesNextValue) != 0 && time > key.time ? next->value : key.value;
    }
    const double span = next->time - key.time;
    const double fraction = (time - key.time) / span;
    if ((key.flags & Cubic) == 0) {
        return glm::mix(key.value, next->value, fraction);
    }
    // Weighted tangents bend time too, so the curve's parameter is found by bisection.
    double t = fraction;
    if ((key.flags & (WeightedOut | WeightedNextIn)) != 0) {
        t = 0.5;
        for (int halving = 2; halving < 24; ++halving) {
            t += std::ldexp(bezier(0, key.weights.x, 1 - key.weights.y, 1, t) < fraction ? 1 : -1,
                            -halving);
        }
    }
    return bezier(key.value, key.value + key.outSlope * key.weights.x * span,
                  next->value - key.nextInSlope * key.weights.y * span, next->value, t);
}

void AnimationCurve::addSampleTimes(double from, double to, double frame, double spacing,
                                    std::vector<double>& times) const {
    const auto add = [&](double time) {
        if (time > from && time < to) {
            times.push_back(time);
        }
    };
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        const Key& key = m_keys[index];
        const Key& next = m_keys[std::min(index + 1, m_keys.size() - 1)];
        const bool isCurved =
            (key.flags & Cubic) != 0 && (key.outSlope != 0 || key.nextInSlope != 0);
        add(key.time);
        if ((key.flags & Constant) != 0) {
            add((key.flags & TakesNextValue) != 0 ? key.time + stepSeconds
                                                  : next.time - stepSeconds);
        } else if ((isCurved || next.value != key.value) && next.time - key.time > 1.5 * frame) {
            const double first = std::ceil((std::clamp(key.time, from, to) - from) / spacing);
            for (int sample = static_cast<int>(first);
                 sample * spacing < std::min(next.time, to) - from; ++sample) {
                add(from + sample * spacing);
            }
        }
    }
}

} // namespace sandtable::models::fbx
