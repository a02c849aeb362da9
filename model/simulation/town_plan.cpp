#include "model/simulation/town_plan.h"

#include "model/core/heading.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

/// The mean of its middle and its corners.
float heightUnder(const Plot& plot, const Heightfield& ground) {
    const Axes axes{plot.centre, plot.forward};
    float sum = 0;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
        sum += ground.heightAt(axes.toWorld(corner * plot.half));
    }
    return sum / 5;
}

/// Whether the middle of either lies on the other's plot.
bool overlap(const Plot& a, const Plot& b) {
    const auto holds = [](const Plot& plot, glm::vec2 point) {
        const glm::vec2 own = Axes{plot.centre, plot.forward}.toLocal(point);
        return glm::all(glm::lessThan(glm::abs(own), plot.half));
    };
    return holds(a, b.centre) || holds(b, a.centre);
}

void checkSite(const House& house, const std::vector<House>& earlier, Battle& battle) {
    const Plot plot = house.plot();
    const auto under = std::ranges::find_if(
        earlier, [&](const House& other) { return overlap(plot, other.plot()); });
    if (battle.ground.clamp(plot.centre) != plot.centre) {
        battle.problems.push_back(warningAt(
            house.building, {}, Text::tr("it lies off the terrain; move it, or enlarge that")));
    } else if (under != earlier.end()) {
        battle.problems.push_back(
            warningAt(house.building, {},
                      Text::tr("it stands within \"%1\"; move one of the two")
                          .arg(findRecord(*battle.project, under->building)->name)));
    }
}

} // namespace

void raiseTown(Battle& battle, AssetCache& assets) {
    const Project& project = *battle.project;
    std::vector<House> houses;
    for (const Building* building : project.all<Building>()) {
        const Structure* structure = building->structure->in(project);
        if (!structure) {
            continue;
        }
        const float heading = wrapDegrees(static_cast<float>(*building->heading));
        House house{
            .building = building->id,
            .plan = assets.blueprint(building->chosenFrom(*structure), {project, battle.models}),
            .axes = {building->point(), directionOf(heading)},
            .heading = heading};
        if (house.plan->bounds.isEmpty()) {
            battle.problems.push_back(warningAt(
                building->id, "structure",
                Text::tr("the structure is empty, so nothing stands there; give it a model")));
            continue;
        }
        checkSite(house, houses, battle);
        const float height = heightUnder(house.plot(), battle.ground);
        if (*building->levelsGround) {
            level(battle.ground, house.plot(), height);
        }
        house.y = height - house.plan->ground;
        houses.push_back(std::move(house));
    }
    battle.town = Town(std::move(houses));
}

} // namespace sandtable
