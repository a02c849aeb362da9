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

Diagnostic shortfallOf(const Placement& garrison, std::size_t free) {
    const QString count = QString::number(free);
    return free == 0
               ? warningAt(garrison.id, "building",
                           Text::tr("the building has no free firing position, so the garrison is "
                                    "left out; add some in the Structure workspace"))
               : warningAt(garrison.id, "count",
                           Text::tr("the building has free firing positions for only %1 of its %2 "
                                    "units; lower the count, or add some")
                               .arg(count, QString::number(*garrison.count)),
                           Fix{Text::tr("Use %1").arg(count), count});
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

std::vector<Posting> postingsOf(const Placement& garrison, Battle& battle) {
    const Building* building = garrison.building->in(*battle.project);
    const House* house = building ? battle.town.find(building->id) : nullptr;
    if (!house) {
        return {};
    }
    const auto taken = std::ranges::count_if(battle.roster.posts, [&](const Post& post) {
        return &battle.town.houseOf(post.part) == house;
    });
    std::vector<Posting> postings;
    for (const Blueprint::Post& place : std::span(house->plan->posts).subspan(taken)) {
        const glm::vec3 feet = house->toWorld(place.feet);
        Post post{.part = house->firstPart + place.member, .y = feet.y};
        if (!place.opening.isEmpty()) {
            const float margin = std::min(0.25F, place.opening.size().y / 2);
            post.lowestEye = place.opening.low.y + margin - place.feet.y;
            post.highestEye =
                std::max(post.lowestEye, place.opening.high.y - margin - place.feet.y);
        }
        postings.push_back(
            {{{feet.x, feet.z}, wrapDegrees(place.heading + house->heading)}, post, place.stance});
    }
    if (postings.empty() || (garrison.count.isSet() && *garrison.count > std::ssize(postings))) {
        battle.problems.push_back(shortfallOf(garrison, postings.size()));
    } else if (garrison.count.isSet()) {
        postings.resize(*garrison.count);
    }
    return postings;
}

float statureOf(Stance stance) {
    return stance == Stance::Kneeling ? 0.65F : stance == Stance::Prone ? 0.25F : 1;
}

} // namespace sandtable
