#include "model/environment/control_point.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable {

const RecordType& ControlPoint::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "controlPoint",
            .label = Text::tr("Control point"),
            .create = createRecord<ControlPoint>,
            .fields = {field(&ControlPoint::x, {.key = "x",
                                                .label = "X",
                                                .help = Text::tr("Where the line passes."),
                                                .unit = Text::tr("m"),
                                                .range = {-100'000, 100'000}}),
                       field(&ControlPoint::z, {.key = "z",
                                                .label = "Z",
                                                .help = Text::tr("Where the line passes."),
                                                .unit = Text::tr("m"),
                                                .range = {-100'000, 100'000}}),
                       field(&ControlPoint::width,
                             {.key = "width",
                              .label = Text::tr("Width"),
                              .help = Text::tr("The width of a river or a road here."),
                              .unit = Text::tr("m"),
                              .range = {0.5, 1000},
                              .step = 0.5,
                              .whenUnset = Text::tr("As elsewhere")}),
                       field(&ControlPoint::depth,
                             {.key = "depth",
                              .label = Text::tr("Depth"),
                              .help = Text::tr("The depth of a river here. Men can ford 1.2 m."),
                              .unit = Text::tr("m"),
                              .range = {0.05, 100},
                              .step = 0.1,
                              .whenUnset = Text::tr("As elsewhere")})}};
    });
}

void ControlPoint::moveTo(glm::vec2 to) {
    x.set(hundredths(to.x));
    z.set(hundredths(to.y));
}

std::vector<glm::vec2> controlPointsOf(const Record& record) {
    std::vector<glm::vec2> points;
    for (const ControlPoint* each : record.all<ControlPoint>()) {
        points.push_back(each->point());
    }
    return points;
}

std::vector<LineSample> smoothLineOf(const Record& record, float width, float depth) {

    constexpr int mostSteps = 400;
    std::vector<LineSample> knots;
    for (const ControlPoint* each : record.all<ControlPoint>()) {
        knots.push_back({each->point(),
                         each->width.isSet() ? static_cast<float>(*each->width) : width,
                         each->depth.isSet() ? static_cast<float>(*each->depth) : depth});
    }
    if (knots.size() < 2) {
        return knots.empty() ? knots : std::vector{knots[0], knots[0]};
    }
    const auto tangentAt = [&](std::size_t knot) {
        return unitOrZero(knots[std::min(knot + 1, knots.size() - 1)].point -
                          knots[std::max<std::size_t>(knot, 1) - 1].point);
    };
    std::vector<LineSample> samples{knots.front()};
    for (std::size_t knot = 1; knot < knots.size(); ++knot) {
        const LineSample& from = knots[knot - 1];
        const LineSample& to = knots[knot];
        const float length = glm::distance(from.point, to.point);
        // A wide line needs few samples, each of which costs the square of its width.
        const float metresApart = std::max(2.5F, std::max(from.width, to.width) / 12);
        const int steps = std::clamp(static_cast<int>(length / metresApart), 1, mostSteps);
        for (int step = 1; step <= steps; ++step) {
            // A cubic Hermite curve.
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            const float eased = glm::smoothstep(0.0F, 1.0F, t);
            const glm::vec2 bend =
                (tangentAt(knot - 1) * (1 - t) - tangentAt(knot) * t) * t * (1 - t);
            samples.push_back({glm::mix(from.point, to.point, eased) + bend * length,
                               glm::mix(from.width, to.width, eased),
                               glm::mix(from.depth, to.depth, eased)});
        }
    }
    return samples;
}

SegmentOffset::SegmentOffset(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
    const glm::vec2 span = to - from;
    const float along = glm::dot(point - from, span) / std::max(squaredLength(span), 1e-12F);
    share = std::clamp(along, 0.0F, 1.0F);
    distance = glm::distance(point, from + span * share);
    overshoot = std::abs(along - share) * glm::length(span);
}

float distanceToPolygon(std::span<const glm::vec2> corners, glm::vec2 point) {
    float nearest = std::numeric_limits<float>::max();
    bool isInside = false;
    glm::vec2 from = corners.back();
    for (const glm::vec2 to : corners) {
        nearest = std::min(nearest, SegmentOffset(from, to, point).distance);
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            isInside = !isInside;
        }
        from = to;
    }
    return isInside ? -nearest : nearest;
}

} // namespace sandtable
