#include "model/curves/curve_evaluator.h"

#include "model/geometry/trigonometry.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

constexpr float shortestSegment = 0.000001F;

/// Clamps as the engines do, which matters when `low` is above `high`.
float engineClamp(float value, float low, float high) {
    return value > high ? high : value < low ? low : value;
}

glm::vec3 axisOf(const Curve& curve, Engine engine) {
    const bool slides = *curve.kind == CurveType::Translation;
    const glm::vec3 axis = slides && !curve.axis.isSet() ? glm::dvec3(0) : *curve.axis;
    const float length = glm::length(axis);
    return length == 0 || (slides && engine == Engine::Legacy) ? axis : axis / length;
}

} // namespace

CurveEvaluator::CurveEvaluator(const Curve& source, Engine profile)
    : curve(source), engine(profile), type(*curve.kind), signalNumbers{*curve.signal},
      duration(curve.duration.isSet() || engine == Engine::Current
                   ? static_cast<float>(*curve.duration)
                   : 0),
      seconds(*curve.seconds), axis(axisOf(curve, engine)) {
    if (engine == Engine::Current && (type == CurveType::Material || type == CurveType::Light)) {
        if (curve.signal2.isSet() && curve.color2.isSet()) {
            signalNumbers[1] = *curve.signal2;
        }
        if (curve.signal3.isSet() && curve.color3.isSet()) {
            signalNumbers[2] = *curve.signal3;
        }
    }
    for (const KeyPoint* point : curve.all<KeyPoint>()) {
        points.push_back(
            {point->id, static_cast<float>(*point->param), static_cast<float>(*point->value)});
    }
}

CurveState CurveEvaluator::start() const {
    if (engine == Engine::Legacy || !curve.fixedSignal.isSet()) {
        return {};
    }
    const auto fixed = static_cast<float>(*curve.fixedSignal);
    return {.x = type == CurveType::Material ? glm::vec3(fixed) : glm::vec3(fixed, 0, 0)};
}

void CurveEvaluator::step(CurveState& state, glm::vec3 values, float dt) const {
    if (engine == Engine::Legacy) {
        stepLegacy(state,
                   curve.fixedSignal.isSet() ? static_cast<float>(*curve.fixedSignal) : values.x,
                   dt);
    } else if (!curve.fixedSignal.isSet()) {
        state.x = smoothedSignals(state.x, values, dt);
    }
}

void CurveEvaluator::stepLegacy(CurveState& state, float signal, float dt) const {
    if (dt > longestLegacyFrame) {
        return;
    }
    state.hasStepped = true;
    if (type == CurveType::Model) {
        state.phase += (signal - state.phase) * dt / seconds;
    } else if (type == CurveType::MaterialRgb) {
        state.x += ((state.target - state.x) * duration) * dt;
        const auto bits = static_cast<std::int64_t>(std::clamp(signal, -1e18F, 1e18F));
        state.target = glm::vec3(bits & 1, bits & 2, bits & 4);
    } else {
        state.x.x += ((signal - state.x.x) * duration) * dt;
    }
}

float CurveEvaluator::input(const CurveState& state) const {
    if (engine == Engine::Legacy) {
        return type == CurveType::Model ? static_cast<float>(state.phase) : state.x.x;
    }
    const bool mixes = type == CurveType::Material || type == CurveType::Light;
    return mixes && !curve.fixedSignal.isSet() ? std::min(state.x.x + state.x.y + state.x.z, 1.0F)
                                               : state.x.x;
}

/// The bisection copies the engines', since it decides the result for unsorted points.
float CurveEvaluator::interpolated(float x) const {
    std::size_t a = 0;
    for (std::size_t b = points.size() - 1; b - a > 1;) {
        const std::size_t middle = (a + b) / 2;
        (x <= points[middle].param ? b : a) = middle;
    }
    const Point& from = points[a];
    const float width = points.size() == 1 ? 0 : points[a + 1].param - from.param;
    if (width < shortestSegment) {
        return engine == Engine::Legacy ? 0 : from.value;
    }
    return from.value + ((x - from.param) * (points[a + 1].value - from.value)) / width;
}

float CurveEvaluator::valueAt(float x) const {
    if (!usesKeyPoints(type)) {
        return type == CurveType::Visible ? (x > deadBand ? 1.0F : 0.0F) : x;
    }
    if (points.empty()) {
        return type == CurveType::Light                       ? x
               : engine == Engine::Legacy || curve.isMotion() ? 0.0F
                                                              : 1.0F;
    }
    if (!curve.isMotion() || (type == CurveType::Rotation && *curve.infinity)) {
        return interpolated(x);
    }
    if (type == CurveType::Rotation && engine == Engine::Current) {
        return interpolated(engineClamp(x, points.front().param, points.back().param));
    }
    return engineClamp(interpolated(x), points.front().value, points.back().value);
}

std::optional<float> CurveEvaluator::output(const CurveState& state) const {
    const bool isIdle = !plays(engine, type) || (engine == Engine::Legacy && !state.hasStepped) ||
                        (curve.isMotion() && points.empty());
    return isIdle ? std::nullopt : std::optional(valueAt(input(state)));
}

glm::mat4 CurveEvaluator::motionBy(float amount) const {
    if (type == CurveType::Translation) {
        return glm::translate(glm::mat4(1), axis * amount);
    }
    return axis == glm::vec3(0) ? glm::mat4(1) : rotationMatrixAbout(axis, amount);
}

std::pair<float, float> CurveEvaluator::span() const {
    if (usesKeyPoints(type) && !points.empty()) {
        const auto [low, high] = std::ranges::minmax(points, {}, &Point::param);
        if (low.param < high.param) {
            return {low.param, high.param};
        }
    }
    return {0, 1};
}

} // namespace sandtable
