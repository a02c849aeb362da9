#include "viewport/scene/ground_marks.h"

#include "model/geometry/heading.h"
#include "model/structures/collider.h"
#include "model/structures/compiled_structure.h"

namespace sandtable::viewport {
namespace {

struct Mark {
    glm::vec3 centre;
    glm::vec3 normal;
    float radius;
    float height; ///< Of what casts the shadow.
    float highlight;
    glm::vec4 ring; ///< As displayed. Its alpha is 0 for a unit that wears its team's colour.
};

/// Each standing wall on the ground casts the shadow of a round body of its size.
void addShadowsOfParts(const Battle& battle, const Frame& frame, std::vector<Mark>& marks) {
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        const BuildingInstance& building = battle.buildings.buildingOf(part);
        const Bounds& box = battle.buildings.colliderOf(part).bounds();
        if (frame.intactParts().has(part) &&
            building.structure->barsTheWay(part - building.firstPart)) {
            const glm::vec2 middle = onGround(building.toWorld(box.centre()));
            marks.push_back({battle.ground.surfaceAt(middle), battle.ground.normalAt(middle),
                             0.25F * (box.size().x + box.size().z),
                             box.high.y - building.structure->ground, 0, glm::vec4(0)});
        }
    }
}

} // namespace

GroundMarks::GroundMarks(SceneNode parent)
    : m_batch(parent, {"mark", Pass::Decals}, Geometry::quad(),
              {{"markCentre", 3}, {"markNormal", 3}, {"markShape", 3}, {"markRing", 4}}) {}

void GroundMarks::show(const SceneContent& content, std::span<const UnitNumber> near) {
    const BattleFrame& battleFrame = content.battleFrame;
    const Highlight& highlight = content.highlight;
    const Battle& battle = *battleFrame.battle;
    const Units& units = battleFrame.frame->units;
    std::vector<Mark> marks;
    marks.reserve(near.size());
    for (const UnitNumber unit : near) {
        const bool isAlive = units.isAlive(unit);
        const UnitBatch& batch = battle.batchOf(unit);
        const KeyedProperties& keyed = content.keyedPropertiesOf(unit);

        const QColor& team = battle.sides[keyed.side].color;
        marks.push_back({units.feet(unit) - glm::vec3(0, units.altitude[unit], 0),
                         battle.ground.normalAt(units.position[unit]),
                         battle.radiusOf(unit),
                         isAlive && !content.hasShadows ? battle.heightOf(unit) : 0,
                         isAlive || unit == highlight.unit ? highlight.strength(battle, unit) : 0,
                         {team.redF(), team.greenF(), team.blueF(),
                          content.hasEditingAids && isAlive && !batch.appearance.showsTeam() &&
                              battle.sides.size() > 1}});
    }
    if (!content.hasShadows) {
        addShadowsOfParts(battle, *battleFrame.frame, marks);
    }
    m_batch.setInstances(marks);
}

} // namespace sandtable::viewport
