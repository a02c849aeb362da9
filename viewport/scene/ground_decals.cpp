#include "viewport/scene/ground_decals.h"

#include "model/geometry/heading.h"
#include "model/structures/collider.h"
#include "model/structures/compiled_structure.h"

namespace sandtable::viewport {
namespace {

struct Decal {
    glm::vec3 centre;
    glm::vec3 normal;
    float radius;
    float height; ///< The height of the shadow's caster, or 0 for no cast shadow.
    float highlight;
    glm::vec4 ring; ///< The team ring's colour, as displayed. Alpha is 0 for no ring.
};

/// Gives each intact wall on the ground the blob shadow of a cylinder of its size.
void addShadowsOfParts(const Battle& battle, const Frame& frame, std::vector<Decal>& decals) {
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        const BuildingInstance& building = battle.buildings.buildingOf(part);
        const Bounds& box = battle.buildings.colliderOf(part).bounds();
        if (frame.intactParts().has(part) &&
            building.structure->blocksMovement(part - building.firstPart)) {
            const glm::vec2 middle = onGround(building.toWorld(box.centre()));
            decals.push_back({battle.ground.surfaceAt(middle), battle.ground.normalAt(middle),
                              0.25F * (box.size().x + box.size().z),
                              box.high.y - building.structure->ground, 0, glm::vec4(0)});
        }
    }
}

} // namespace

GroundDecals::GroundDecals(SceneNode parent)
    : m_batch(parent, {"decal", Pass::Decals}, Geometry::quad(),
              {{"decalCentre", 3}, {"decalNormal", 3}, {"decalShape", 3}, {"decalRing", 4}}) {}

void GroundDecals::show(const SceneContent& content, std::span<const UnitNumber> meshUnits,
                        Quality quality) {
    const BattleFrame& battleFrame = content.battleFrame;
    const Highlight& highlight = content.highlight;
    const Battle& battle = *battleFrame.battle;
    const Units& units = battleFrame.frame->units;
    std::vector<Decal> decals;
    decals.reserve(meshUnits.size());
    for (const UnitNumber unit : meshUnits) {
        const bool isAlive = units.isAlive(unit);
        const UnitBatch& batch = battle.batchOf(unit);
        if (!isAlive && batch.appearance.body && *batch.stats.ragdoll && unit != highlight.unit) {
            continue; // He may lie anywhere but on the spot where he died.
        }
        const KeyedProperties keyed = content.keyedPropertiesOf(unit);

        const QColor& team = battle.sides[keyed.side].color;
        decals.push_back({units.feet(unit) - glm::vec3(0, units.altitude[unit], 0),
                          battle.ground.normalAt(units.position[unit]),
                          battle.radiusOf(unit),
                          isAlive ? battle.heightOf(unit) : 0,
                          isAlive || unit == highlight.unit ? highlight.strength(battle, unit) : 0,
                          {team.redF(), team.greenF(), team.blueF(),
                           content.hasEditingAids && isAlive && !batch.appearance.showsTeam() &&
                               battle.sides.size() > 1}});
    }
    if (quality == Quality::Draft) {
        addShadowsOfParts(battle, *battleFrame.frame, decals);
    }
    m_batch.setInstances(decals);
}

} // namespace sandtable::viewport
