#include "editors/placement/army_outline.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/placement/shape.h"

namespace sandtable::editors {
namespace {

std::vector<glm::vec2> headingMark(const Placement& army) {
    const Bounds box = boundsOnGround(army);
    const glm::vec2 extent(box.size().x, box.size().z);
    const glm::vec2 ahead = directionOf(static_cast<float>(*army.heading));
    const glm::vec2 side(ahead.y, -ahead.x);
    const float size = std::max(1.0F, glm::length(extent) / 20);
    const glm::vec2 base = glm::vec2(box.centre().x, box.centre().z) +
                           ahead * (glm::dot(glm::abs(ahead), extent) + size) / 2.0F;
    return {base - side * size, base + ahead * size, base + side * size};
}

} // namespace

std::vector<glm::vec3> draped(const std::vector<glm::vec2>& path, const Heightfield& ground) {
    constexpr glm::vec3 lift(0, 0.15, 0);
    std::vector<glm::vec3> points;
    for (std::size_t corner = 0; corner < path.size(); ++corner) {
        const glm::vec2 from = path[corner == 0 ? 0 : corner - 1];
        const glm::vec2 span = path[corner] - from;
        const float pieces = std::clamp(std::ceil(glm::length(span)), 1.0F, 256.0F);
        for (int piece = 1; piece <= static_cast<int>(pieces); ++piece) {
            points.push_back(ground.surfaceAt(from + span * (static_cast<float>(piece) / pieces)) +
                             lift);
        }
    }
    return points;
}

QString countText(const Placement& army, const Battle* battle) {
    const std::optional<ArmyNumber> armyNumber = battle ? battle->armyOf(army.id) : std::nullopt;
    const Army* spawned = armyNumber ? &battle->armies[*armyNumber] : nullptr;
    const int placed = spawned ? spawned->count / (1 + spawned->production.rounds) : 0;
    if (army.isGarrison() && !army.count.isSet()) {
        return QString("%L1").arg(placed);
    }
    return armyNumber && placed < countOf(*findRecord<Placement>(*battle->project, army.id))
               ? Text::tr("%L1 of %L2").arg(placed).arg(countOf(army))
               : QString("%L1").arg(countOf(army));
}

void drawOutline(const Placement& army, const Battle& battle, viewport::Overlay& overlay) {
    if (army.isGarrison()) {
        return;
    }
    const Heightfield& ground = battle.ground;
    const viewport::Pen pen{.width = 1.3F};
    overlay.addPath(draped(outlineOf(army), ground), pen);
    overlay.markers.push_back({.at = ground.surfaceAt(middleOf(army)) + glm::vec3(0, 3, 0),
                               .text = countText(army, &battle),
                               .pixels = 0});
    if (*army.facing == Facing::Heading) {
        overlay.addPath(draped(headingMark(army), ground), pen);
    }
}

} // namespace sandtable::editors
