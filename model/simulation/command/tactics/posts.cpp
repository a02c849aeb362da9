#include "model/simulation/command/tactics/posts.h"

#include "model/battle/body_points.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

constexpr float crowdedMetres = 1.2F; ///< Between bodies.
constexpr float lineOfFireMetres = 5;
constexpr int spotsTried = 6;

const NavGrid& navGridOf(const UnitContext& context) {
    return context.input.navigation.of(context.unit, context.self.altitude).navGrid;
}

glm::vec2 randomSpotIn(const UnitContext& context, const Circle& circle, int attempt) {
    const HashRng rng =
        context.battle.rngOf(context.unit, RandomStream::Post).with(context.step).with(attempt);
    return context.battle.ground.clamp(circle.centre + directionOf(360 * rng.with(0).uniform()) *
                                                           circle.radius *
                                                           std::sqrt(rng.with(1).uniform()));
}

bool canShootFrom(const UnitContext& context, glm::vec2 spot, UnitNumber enemy) {
    const Battle& battle = context.battle;
    const glm::vec3 eye = battle.ground.surfaceAt(spot) +
                          glm::vec3(0, muzzleLevel * battle.heightOf(context.unit), 0);
    const glm::vec3 chest = chestOf(battle, context.previous, enemy);
    PartNumber lastBlocker = noPart;
    return !battle.buildings.hides(eye, chest, context.input.previous.intactParts(), lastBlocker) &&
           !battle.ground.firstHit(eye, chest);
}

/// The few free cover points within the circle that cost least, from the cheapest. `costOf` takes a
/// point, and returns metres to add to its distance, or none if it will not do.
template <class Cost>
std::vector<CoverNumber> cheapestPoints(const UnitContext& context, const Circle& within,
                                        Cost costOf) {
    const CoverMap& map = context.battle.cover;
    std::vector<std::pair<float, CoverNumber>> costs;
    map.forEachNear(within.centre, within.radius, [&](CoverNumber number) {
        const CoverPoint& point = map.all()[number];
        if (context.input.survey.coverOwners[number] == noUnit && within.contains(point.position)) {
            if (const std::optional<float> cost = costOf(point)) {
                costs.emplace_back(*cost + glm::distance(point.position, context.self.position),
                                   number);
            }
        }
    });
    const auto end = costs.begin() + std::min<std::ptrdiff_t>(spotsTried, std::ssize(costs));
    std::ranges::partial_sort(costs, end);
    std::vector<CoverNumber> numbers;
    std::transform(costs.begin(), end, std::back_inserter(numbers),
                   [](auto each) { return each.second; });
    return numbers;
}

std::optional<Post> findWallCover(const UnitContext& context, const Circle& within,
                                  UnitNumber enemy) {
    const glm::vec2 threat = context.previous.position[enemy];
    const auto costOf = [&](const CoverPoint& point) {
        // A wall straight before him would hide the enemy too, unless it has fallen.
        const glm::vec2 toEnemy = unitOrZero(threat - point.position);
        return point.shieldsFrom(toEnemy) &&
                       Circle{threat, context.keyed.range}.contains(point.position)
                   ? std::optional(glm::dot(toEnemy, point.toWall) > 0.75F ? within.radius : 0)
                   : std::nullopt;
    };
    for (const CoverNumber number : cheapestPoints(context, within, costOf)) {
        const glm::vec2 spot = context.battle.cover.all()[number].position;
        if (navGridOf(context).isClear(context.self.position, spot) &&
            canShootFrom(context, spot, enemy)) {
            return Post{spot, unitOrZero(threat - spot), number};
        }
    }
    return std::nullopt;
}

/// Whether the ground before the spot rises by about the height of a man's legs, and then levels
/// off.
bool isBehindCrest(const Heightfield& ground, glm::vec2 spot, glm::vec2 toEnemy) {
    const float crest = ground.heightAt(spot + toEnemy * 4.0F);
    const float rise = crest - ground.heightAt(spot);
    return rise > 0.3F && rise < 1.2F && ground.heightAt(spot + toEnemy * 10.0F) < crest + 0.1F;
}

std::optional<Post> findCrestCover(const UnitContext& context, const Circle& within,
                                   UnitNumber enemy) {
    for (int attempt = 0; attempt < spotsTried && !context.battle.ground.isFlat(); ++attempt) {
        const glm::vec2 spot = randomSpotIn(context, within, attempt);
        const glm::vec2 toEnemy = unitOrZero(context.previous.position[enemy] - spot);
        if (isBehindCrest(context.battle.ground, spot, toEnemy) &&
            navGridOf(context).isClear(context.self.position, spot) &&
            SpotCheck(context, spot, toEnemy).crowding == 0 && canShootFrom(context, spot, enemy)) {
            return Post{spot, toEnemy};
        }
    }
    return std::nullopt;
}

} // namespace

void settleCoverClaims(const Battle& battle, const Frame& frame, std::vector<UnitNumber>& owners) {
    owners.assign(battle.cover.all().size(), noUnit);
    for (UnitNumber unit = battle.unitCount() - 1; unit >= 0 && !owners.empty(); --unit) {
        if (frame.units.post[unit].cover != noCover && frame.units.isAlive(unit)) {
            owners[frame.units.post[unit].cover] = unit;
        }
    }
    // A point beside flattened scenery is given to a unit that does not exist, so nobody keeps it.
    for (const FlattenedSolid& flattened :
         owners.empty() ? std::span<const FlattenedSolid>() : frame.flattened) {
        const ScenerySolid& solid = battle.world.solids.all()[flattened.solid];
        battle.cover.forEachNear(solid.position, glm::length(solid.half) + 2,
                                 [&](CoverNumber number) {
                                     if (battle.cover.all()[number].solid == flattened.solid) {
                                         owners[number] = battle.unitCount();
                                     }
                                 });
    }
}

SpotCheck::SpotCheck(const UnitContext& context, glm::vec2 spot, glm::vec2 toEnemy) {
    const SpatialEntry& self = context.self;
    const Axes line{spot, toEnemy};
    const glm::vec2 end = line.toWorld({0, lineOfFireMetres});
    const float room = 2 * self.radius + crowdedMetres;
    context.input.grid.forEachIn(
        glm::min(spot - room, end), glm::max(spot + room, end), [&](const SpatialEntry& other) {
            const glm::vec2 local = line.toLocal(other.position);
            const int isFriend =
                int{other.side == self.side} & int{other.unit != self.unit} & int{!other.isRunning};
            crowding += isFriend & int{squaredLength(local) < squared(room)};
            friendsInLine += isFriend & int{local.y > 0} & int{local.y < lineOfFireMetres} &
                             int{std::abs(local.x) < other.radius};
        });
}

std::optional<Post> findCover(const UnitContext& context, const Circle& within, UnitNumber enemy) {
    const std::optional<Post> byWall = findWallCover(context, within, enemy);
    return byWall ? byWall : findCrestCover(context, within, enemy);
}

std::optional<Post> findShelter(const UnitContext& context, const Circle& within,
                                glm::vec2 threat) {
    const auto costOf = [&](const CoverPoint& point) {
        return glm::dot(unitOrZero(threat - point.position), point.toWall) > 0.3F
                   ? std::optional(0.0F)
                   : std::nullopt;
    };
    for (const CoverNumber number : cheapestPoints(context, within, costOf)) {
        const glm::vec2 spot = context.battle.cover.all()[number].position;
        if (navGridOf(context).isClear(context.self.position, spot)) {
            return Post{spot, unitOrZero(threat - spot), number};
        }
    }
    return std::nullopt;
}

std::optional<Post> findOpenPost(const UnitContext& context, const Circle& within,
                                 glm::vec2 toEnemy) {
    std::optional<Post> best;
    int fewest = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < spotsTried && fewest > 0; ++attempt) {
        const glm::vec2 spot = randomSpotIn(context, within, attempt);
        const SpotCheck check(context, spot, toEnemy);
        const int faults = 2 * check.crowding + check.friendsInLine;
        if (faults < fewest && navGridOf(context).isClear(context.self.position, spot)) {
            fewest = faults;
            best = Post{spot};
        }
    }
    return best;
}

} // namespace sandtable
