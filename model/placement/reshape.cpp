#include "model/placement/reshape.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

namespace sandtable {
namespace {

using Style = PlacementStyle;

/// Rounds to hundredths, within the range that the fields of lengths and coordinates allow.
double roundAndClamp(double value, double least = -100'000) {
    return std::clamp(hundredths(value), least, 100'000.0);
}

void setOrigin(Placement& army, glm::vec2 origin) {
    army.x.set(roundAndClamp(origin.x));
    army.z.set(roundAndClamp(origin.y));
}

void setCount(Placement& army, double count) {
    army.count.set(static_cast<int>(std::clamp<double>(std::round(count), 1, limits::units)));
}

void setHeading(Placement& army, float heading) {
    army.heading.set(roundAndClamp(std::round(wrapDegrees(heading) * 10) / 10));
}

/// Fits the rectangle between two opposite corners.
void spanRectangle(Placement& army, glm::vec2 from, glm::vec2 to, double density) {
    const glm::vec2 size = glm::abs(axesOf(army).toLocal(to) - axesOf(army).toLocal(from));
    setOrigin(army, (from + to) / 2.0F);
    army.width.set(roundAndClamp(size.x));
    army.depth.set(roundAndClamp(size.y));
    setCount(army, size.x * size.y * density);
}

void spanGrid(Placement& army, glm::vec2 from, glm::vec2 to) {
    const auto spacing = static_cast<float>(*army.spacing);
    const glm::vec2 gaps =
        glm::round(glm::abs(axesOf(army).toLocal(to) - axesOf(army).toLocal(from)) / spacing);
    setOrigin(army, (from + to) / 2.0F);
    army.width.set(roundAndClamp(gaps.x * spacing + 0.005));
    setCount(army, (gaps.x + 1) * (gaps.y + 1));
}

void spanLine(Placement& army, glm::vec2 from, glm::vec2 to, float step, glm::vec2 ahead) {
    const float gaps = std::max(1.0F, std::floor(glm::distance(from, to) / step + 0.01F));
    const glm::vec2 along = directionOf(headingOf(to - from));
    const glm::vec2 normal(along.y, -along.x);
    setOrigin(army, from);
    army.stepX.set(roundAndClamp(along.x * step));
    army.stepZ.set(roundAndClamp(along.y * step));
    setHeading(army, headingOf(glm::dot(normal, ahead) < 0 ? -normal : normal));
    setCount(army, (gaps + 1) * static_cast<float>(*army.ranks));
}

void spanWedge(Placement& army, glm::vec2 base, glm::vec2 tip) {
    const double ranks =
        std::round(glm::distance(base, tip) / (wedgeRankDepth * *army.spacing)) + 1;
    setOrigin(army, tip);
    setHeading(army, headingOf(tip - base));
    setCount(army, ranks * (ranks + 1) / 2);
}

std::vector<Handle> cornerHandles(const Placement& army) {
    const std::vector<glm::vec2> corners = outlineOf(army);
    const double density =
        std::clamp(*army.count / std::max(1.0, *army.width * *army.depth), 1e-4, 2.0);
    std::vector<Handle> handles(4);
    for (int corner = 0; corner < 4; ++corner) {
        handles[corner] = {corners[corner], [fixed = corners[(corner + 2) % 4],
                                             density](Placement& edited, glm::vec2 to) {
                               *edited.style == Style::Grid
                                   ? spanGrid(edited, fixed, to)
                                   : spanRectangle(edited, fixed, to, density);
                           }};
    }
    return handles;
}

std::vector<Handle> lineHandles(const Placement& army) {
    const std::vector<glm::vec2> ends = outlineOf(army);
    const float step = std::max(0.1F, glm::length(glm::vec2(*army.stepX, *army.stepZ)));
    const glm::vec2 ahead = directionOf(static_cast<float>(*army.heading));
    const glm::vec2 middle = (ends[0] + ends[1]) / 2.0F;
    const glm::vec2 back = rankStep(army);
    return {
        {ends[0],
         [=](Placement& edited, glm::vec2 to) { spanLine(edited, to, ends[1], step, ahead); }},
        {ends[1],
         [=](Placement& edited, glm::vec2 to) { spanLine(edited, ends[0], to, step, ahead); }},
        {middle + back * static_cast<float>(*army.ranks),
         [=, files = filesOf(army)](Placement& edited, glm::vec2 to) {
             edited.ranks.set(static_cast<int>(std::clamp(
                 std::round(glm::dot(to - middle, back) / squaredLength(back)), 1.0F, 1000.0F)));
             setCount(edited, static_cast<double>(files) * *edited.ranks);
         }}};
}

std::vector<Handle> circleHandles(const Placement& army) {
    const Axes axes = axesOf(army);
    const auto radius = static_cast<float>(*army.radius);
    const auto capacityOf = [](const Placement& each) {
        return std::max(1e-3, *each.arc * *each.radius * (*each.filled ? *each.radius : 1));
    };
    const double density = *army.count / capacityOf(army);
    return {{axes.toWorld({0, radius}),
             [=](Placement& edited, glm::vec2 to) {
                 edited.radius.set(roundAndClamp(glm::distance(to, axes.origin)));
                 setCount(edited, density * capacityOf(edited));
             }},
            {axes.toWorld(directionOf(static_cast<float>(*army.arc / 2)) * radius),
             [=](Placement& edited, glm::vec2 to) {
                 edited.arc.set(
                     std::max(10.0, 10 * std::round(std::abs(headingOf(axes.toLocal(to))) / 5.0)));
                 setCount(edited, density * capacityOf(edited));
             }}};
}

} // namespace

void drawShape(Placement& army, glm::vec2 from, glm::vec2 to, float density, glm::vec2 enemy) {
    const float spacing = 1 / std::sqrt(density);
    const glm::vec2 ahead = enemy - (from + to) / 2.0F;
    setHeading(army, 90 * std::round(headingOf(ahead) / 90));
    if (army.hasRanks()) {
        army.spacing.set(roundAndClamp(spacing));
    }
    switch (*army.style) {
    case Style::RectRandom: return spanRectangle(army, from, to, density);
    case Style::DensityMap:
        return spanRectangle(army, from, to, density / 2); // Part of the map is dark.
    case Style::LineStraight: return spanLine(army, from, to, spacing, ahead);
    case Style::Grid: return spanGrid(army, from, to);
    case Style::Wedge: return spanWedge(army, from, to);
    case Style::Garrison:
    case Style::Paint: return setOrigin(army, from);
    case Style::Circle: break;
    }
    setOrigin(army, from);
    army.radius.set(roundAndClamp(glm::distance(from, to)));
    army.facing.set(Facing::Outward);
    setCount(army, std::floor(2 * std::numbers::pi * *army.radius / spacing));
}

std::vector<Handle> handlesOf(const Placement& army) {
    switch (*army.style) {
    case Style::LineStraight: return lineHandles(army);
    case Style::Circle: return circleHandles(army);
    case Style::Garrison:
    case Style::Paint: return {};
    case Style::Wedge: break;
    default: return cornerHandles(army);
    }
    const std::vector<glm::vec2> corners = outlineOf(army);
    const glm::vec2 tip = corners[0];
    const glm::vec2 base = (corners[1] + corners[2]) / 2.0F;
    return {{tip, [base](Placement& edited, glm::vec2 to) { spanWedge(edited, base, to); }},
            {base, [tip](Placement& edited, glm::vec2 to) { spanWedge(edited, to, tip); }}};
}

void moveBy(Placement& army, glm::vec2 offset) {
    setOrigin(army, axesOf(army).origin + offset);
}

void turnAbout(Placement& army, glm::vec2 pivot, float degrees) {
    const Axes turned{pivot, directionOf(degrees)};
    setOrigin(army, turned.toWorld(axesOf(army).origin - pivot));
    setHeading(army, static_cast<float>(*army.heading) + degrees);
    if (army.isTurned()) {
        army.turn.set(roundAndClamp(wrapDegrees(static_cast<float>(*army.turn) + degrees)));
    } else if (*army.style == Style::LineStraight) {
        const glm::vec2 step = turned.toWorld({*army.stepX, *army.stepZ}) - pivot;
        army.stepX.set(roundAndClamp(step.x));
        army.stepZ.set(roundAndClamp(step.y));
    }
}

void scaleAbout(Placement& army, glm::vec2 pivot, float factor) {
    const glm::vec2 middle = pivot + (middleOf(army) - pivot) * factor;
    for (const Field& field : army.type().fields) {
        const bool isLength =
            QStringList{"width", "depth", "stepX", "stepZ", "radius", "spacing"}.contains(
                field.key);
        if (isLength && field.appliesTo(army)) {
            field.set(army, roundAndClamp(
                                std::get<double>(field.get(army).value_or(field.fallback)) * factor,
                                field.range.low));
        }
    }
    if (*army.style == Style::Paint) {
        army.painted.set(BulkOf(army.painted->value().scaled(factor)));
    }
    moveBy(army, middle - middleOf(army));
}

} // namespace sandtable
