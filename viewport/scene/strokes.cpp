#include "viewport/scene/strokes.h"

#include "model/core/heading.h"
#include "model/core/record_tree.h"

#include <glm/geometric.hpp>

namespace sandtable {
namespace {

struct Stroke {
    glm::vec3 from;
    glm::vec3 to;
    glm::vec3 color;  ///< As displayed, not linear.
    float tailAlpha;  ///< At `from`; it is opaque at `to`.
    float leastWidth; ///< Metres. From afar, strokes widen so as to stay visible.
};

void addTracers(const Moment& moment, std::vector<Stroke>& strokes) {
    constexpr float longest = 3;
    for (const Shot& shot : moment.frame->shots) {
        // A shot starts inside its shooter; the tracer starts about where a barrel would end.
        const float barrel = moment.battle->heightOf(shot.shooter) / 2;
        const float length = std::min(longest, shot.flown - barrel);
        if (length > 0 && moment.battle->armyOf(shot.shooter).stats.tracer) {
            strokes.push_back({shot.position - shot.direction * length,
                               shot.position,
                               {1, 0.93, 0.55},
                               0.1F,
                               0.05F});
        }
    }
}

void addPathOnGround(const std::vector<glm::vec2>& path, const Heightfield& ground,
                     std::vector<Stroke>& strokes) {
    constexpr glm::vec3 lift(0, 0.15, 0);
    for (std::size_t corner = 1; corner < path.size(); ++corner) {
        const glm::vec2 from = path[corner - 1];
        const glm::vec2 span = path[corner] - from;
        const float pieces = std::clamp(std::ceil(glm::length(span)), 1.0F, 256.0F);
        const auto at = [&](int piece) {
            return ground.surfaceAt(from + span * (static_cast<float>(piece) / pieces)) + lift;
        };
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
            strokes.push_back({at(piece), at(piece + 1), {1, 0.78, 0.25}, 1, 0.08F});
        }
    }
}

/// A chevron ahead of the shape, pointing along the heading.
std::vector<glm::vec2> headingMark(const std::vector<glm::vec2>& outline, float heading) {
    Bounds box;
    for (const glm::vec2 corner : outline) {
        box.add({corner, 0});
    }
    const glm::vec2 ahead = directionOf(heading);
    const glm::vec2 side(ahead.y, -ahead.x);
    const float size = std::max(1.0F, glm::length(box.size()) / 20);
    const glm::vec2 base = glm::vec2(box.centre()) +
                           ahead * (glm::dot(glm::abs(ahead), glm::vec2(box.size())) + size) / 2.0F;
    return {base - side * size, base + ahead * size, base + side * size};
}

} // namespace

Strokes::Strokes(Qt3DCore::QEntity* parent)
    : m_batch(parent, {"stroke", Pass::Strokes}, Triangles::square(),
              {{"strokeFrom", 3}, {"strokeTo", 3}, {"strokeColor", 3}, {"strokeStyle", 2}}) {}

void Strokes::show(const Moment& moment, const Highlight& highlight) {
    std::vector<Stroke> strokes;
    addTracers(moment, strokes);
    for (const RecordId id : highlight.placements) {
        if (const auto* placement = findRecord<Placement>(*moment.battle->project, id)) {
            const std::vector<glm::vec2> outline = outlineOf(*placement);
            addPathOnGround(outline, moment.battle->ground, strokes);
            if (*placement->facing == Facing::Heading) {
                addPathOnGround(headingMark(outline, static_cast<float>(*placement->heading)),
                                moment.battle->ground, strokes);
            }
        }
    }
    m_batch.setInstances(strokes);
}

} // namespace sandtable
