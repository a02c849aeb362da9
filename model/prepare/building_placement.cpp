#include "model/prepare/building_placement.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/environment/water.h"
#include "model/geometry/heading.h"
#include "model/structures/building.h"
#include "model/terrain/brush.h"

namespace sandtable {
namespace {

/// The mean height of the ground at the plot's middle and corners.
float heightUnder(const Footprint& footprint, const Heightfield& ground) {
    const Axes axes{footprint.centre, footprint.forward};
    float sum = 0;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
        sum += ground.heightAt(axes.toWorld(corner * footprint.half));
    }
    return sum / 5;
}

/// Whether the middle of either plot lies on the other.
bool overlap(const Footprint& a, const Footprint& b) {
    const auto holds = [](const Footprint& footprint, glm::vec2 point) {
        const glm::vec2 local = Axes{footprint.centre, footprint.forward}.toLocal(point);
        return glm::all(glm::lessThan(glm::abs(local), footprint.half));
    };
    return holds(a, b.centre) || holds(b, a.centre);
}

void checkSite(const BuildingInstance& instance, const std::vector<BuildingInstance>& earlier,
               Battle& battle) {
    const Footprint footprint = instance.footprint();
    const auto under = std::ranges::find_if(earlier, [&](const BuildingInstance& other) {
        return overlap(footprint, other.footprint());
    });
    if (battle.ground.clamp(footprint.centre) != footprint.centre) {
        battle.problems.push_back(warningAt(
            instance.record, {}, Text::tr("it lies off the terrain; move it, or enlarge that")));
    } else if (under != earlier.end()) {
        battle.problems.push_back(
            warningAt(instance.record, {},
                      Text::tr("it stands within \"%1\"; move one of the two")
                          .arg(findRecord(*battle.project, under->record)->name)));
    }
}

} // namespace

void placeBuildings(Battle& battle, AssetCache& assets) {
    const Project& project = *battle.project;
    std::vector<BuildingInstance> instances;
    for (const Building* building : project.all<Building>()) {
        const Structure* structure = building->structure->in(project);
        if (!structure) {
            continue;
        }
        const float heading = wrapDegrees(static_cast<float>(*building->heading));
        BuildingInstance instance{.record = building->id,
                                  .structure = assets.compiledStructure(
                                      building->chosenFrom(*structure), {project, battle.models}),
                                  .axes = {building->point(), directionOf(heading)},
                                  .heading = heading};
        if (instance.structure->bounds.isEmpty()) {
            battle.problems.push_back(warningAt(
                building->id, "structure",
                Text::tr("the structure is empty, so nothing stands there; give it a model")));
            continue;
        }
        checkSite(instance, instances, battle);
        const float height = heightUnder(instance.footprint(), battle.ground);
        if (*building->levelsGround) {
            const Heightfield before = battle.ground;
            level(battle.ground, instance.footprint(), height);
            keepRiverLevels(before, battle.ground);
        }
        instance.y = height - instance.structure->ground;
        instances.push_back(std::move(instance));
    }
    battle.buildings = BuildingSet(std::move(instances));
}

} // namespace sandtable
