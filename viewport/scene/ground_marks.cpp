#include "viewport/scene/ground_marks.h"

namespace sandtable {
namespace {

struct Mark {
    glm::vec3 centre;
    glm::vec3 normal;
    float radius;
    float height; ///< Of what casts the shadow.
    float highlight;
};

} // namespace

GroundMarks::GroundMarks(Qt3DCore::QEntity* parent)
    : m_batch(parent, {"mark", Pass::Marks}, Triangles::square(),
              {{"markCentre", 3}, {"markNormal", 3}, {"markShape", 3}}) {}

void GroundMarks::show(const Moment& moment, const Highlight& highlight) {
    const Battle& battle = *moment.battle;
    const Units& units = moment.frame->units;
    std::vector<Mark> marks;
    marks.reserve(battle.unitCount());
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const bool isAlive = units.isAlive(unit);
        marks.push_back({units.feet(unit), battle.ground.normalAt(units.position[unit]),
                         battle.radiusOf(unit), isAlive ? battle.heightOf(unit) : 0,
                         isAlive || unit == highlight.unit ? highlight.strength(battle, unit) : 0});
    }
    m_batch.setInstances(marks);
}

} // namespace sandtable
