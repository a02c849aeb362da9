#include "model/simulation/muster.h"

#include "model/core/frame_time.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/simulation/aim.h"
#include "model/simulation/garrison.h"

namespace sandtable {
namespace {

/// Its berth goes by half metres, so that most armies share their ways.
Mobility mobilityOf(const Placement& filled, const Battle& battle) {
    return {single(filled.maxSlope),
            battle.town.isEmpty() ? 0 : std::floor(2 * single(filled.bodyRadius)) / 2};
}

/// A placement of what the factory produces, and of nothing else of the factory's but its team.
Placement productOf(const Placement& factory) {
    Placement product;
    product.id = factory.id;
    product.unit = factory.produces;
    product.team = factory.team;
    return product;
}

/// That of the least able among them. None if they all fly.
std::optional<Mobility> leastMobility(const std::vector<Troop>& troops, const Battle& battle) {
    std::optional<Mobility> least;
    for (const Troop& troop : troops) {
        if (const Placement filled = withInherited(troop.placement, *battle.project);
            *filled.altitude == 0) {
            const Mobility own = mobilityOf(filled, battle);
            least = {std::min(least.value_or(own).maxSlope, own.maxSlope),
                     std::max(least.value_or(own).berth, own.berth)};
        }
    }
    return least;
}

class Muster {
public:
    Muster(Battle& battle, const Placement& placement, AssetCache& assets)
        : m_battle(battle), m_project(*battle.project), m_placement(placement), m_assets(assets),
          m_troops(troopsOf(placement)), m_walls(battle.town.obstacles({battle.town.wholeParts()})),
          m_batches(placement.produces->name.isEmpty() || placement.isGarrison()
                        ? 0
                        : *placement.produceCount),
          m_company{.placement = placement.id,
                    .firstUnit = battle.unitCount(),
                    .heading = single(placement.heading)} {}

    void run() {
        const bool fills = m_placement.isGarrison() && !m_placement.count.isSet();
        if (!fills && !hasRoomFor(countOf(m_placement))) {
            return;
        }
        const std::vector<Posting> places = layout();
        if (!hasRoomFor(std::ssize(places) * (std::int64_t{1} + m_batches))) {
            return;
        }
        measure(places);
        addTroops(places);
        addProducts();
        m_company.count = m_battle.unitCount() - m_company.firstUnit;
        const std::vector<Troop> marchers =
            m_batches > 0 ? std::vector{Troop{productOf(m_placement)}} : m_troops;
        m_company.ways =
            waysFor(leastMobility(marchers, m_battle)
                        .value_or(mobilityOf(withInherited(m_placement, m_project), m_battle)));
        m_company.overRuins = m_assets.wayfinder(m_battle.ground, m_company.ways->mobility, {});
        m_battle.companies.push_back(std::move(m_company));
    }

private:
    bool hasRoomFor(std::int64_t units) {
        if (units <= limits::units - m_battle.unitCount()) {
            return true;
        }
        m_battle.problems.push_back(errorAt(
            m_placement.id, "count",
            Text::tr("the battle would pass the limit of %1 units, so this army is left out; "
                     "lower a count")
                .arg(limits::units)));
        return false;
    }

    WayfinderPtr waysFor(Mobility mobility) {
        return m_assets.wayfinder(m_battle.ground, mobility, m_walls);
    }

    /// Only a garrison's have posts.
    std::vector<Posting> layout() {
        if (m_placement.isGarrison()) {
            return postingsOf(m_placement, m_battle);
        }
        const QString path = *m_placement.style == PlacementStyle::DensityMap
                                 ? m_placement.map->absolute
                                 : QString();
        const Result<HeightmapPtr> density =
            path.isEmpty() ? HeightmapPtr() : m_assets.heightmap(path, m_battle.files);
        if (!density) {
            m_battle.problems.push_back(about(density.error(), m_placement.id, "map"));
        }
        const WayfinderPtr ways = waysToStartOn(m_placement, m_battle, m_assets);
        m_battle.held.insert(m_battle.held.end(), {density.value_or(nullptr), ways});
        const std::vector<Spot> spots =
            layOut(m_placement,
                   {*ways, widestBodyOf(m_placement, m_project), density.value_or(nullptr).get()},
                   m_battle.problems);
        std::vector<Posting> places(spots.size());
        std::ranges::transform(spots, places.begin(), [](Spot spot) { return Posting{spot, {}}; });
        return places;
    }

    void measure(const std::vector<Posting>& places) {
        glm::dvec2 sum(0);
        for (const Posting& place : places) {
            sum += place.spot.position;
        }
        m_company.middle = sum / static_cast<double>(std::max<std::size_t>(1, places.size()));
        for (const Posting& place : places) {
            m_company.radius =
                std::max(m_company.radius, glm::distance(place.spot.position, m_company.middle));
        }
    }

    /// An army for each troop, and in a garrison for each stance of that.
    void addTroops(const std::vector<Posting>& places) {
        std::vector<double> weights(m_troops.size());
        std::ranges::transform(m_troops, weights.begin(), &Troop::weight);
        std::vector<std::map<Stance, std::vector<const Posting*>>> sorted(m_troops.size(),
                                                                          {{Stance::Standing, {}}});
        for (int place = 0; place < std::ssize(places); ++place) {
            sorted[troopAt(place, weights)][places[place].stance].push_back(&places[place]);
        }
        for (std::size_t troop = 0; troop < m_troops.size(); ++troop) {
            for (const auto& [stance, own] : sorted[troop]) {
                Army& army = addArmy(m_troops[troop].placement, stance, std::ssize(own));
                army.builtOn = frameAtTime(*m_placement.buildTime, *m_project.fps);
                army.isRooted =
                    m_placement.isGarrison() ||
                    (m_batches > 0 && army.unkeyed.isStatic && army.unkeyed.altitude == 0);
                army.unkeyed = army.isRooted ? army.unkeyed.rooted() : army.unkeyed;
                if (m_placement.isGarrison()) {
                    army.firstPost = static_cast<int>(m_battle.roster.posts.size());
                    army.stats.tilt = 0;
                }
                std::ranges::for_each(own, [this](const Posting* place) { enlist(*place); });
            }
        }
    }

    void addProducts() {
        const int factories = m_battle.unitCount() - m_company.firstUnit;
        if (m_batches == 0) {
            return;
        }
        m_company.production = {
            .factories = factories,
            .batches = m_batches,
            .start = frameAtTime(*m_placement.buildTime, *m_project.fps),
            .steps = std::max(1, frameAtTime(*m_placement.produceEvery, *m_project.fps))};
        const int count = factories * m_batches;
        addArmy(productOf(m_placement), Stance::Standing, count).isProduced = true;
        for (int place = 0; place < count; ++place) {
            enlist({m_battle.roster.start[m_company.firstUnit + place % factories], {}});
        }
    }

    Army& addArmy(const Placement& kind, Stance stance, std::int64_t count) {
        const Placement filled = withInherited(kind, m_project);
        Army army{.placement = m_placement.id,
                  .name = m_placement.name,
                  .company = static_cast<CompanyNumber>(m_battle.companies.size()),
                  .firstUnit = m_battle.unitCount(),
                  .count = static_cast<int>(count),
                  .firstPlace = m_battle.unitCount() - m_company.firstUnit,
                  .isHidden = *m_placement.hidden,
                  .isLocked = *m_placement.locked,
                  .dice = Dice(*m_project.seed).with(*m_placement.seed),
                  .stats = Stats(filled, *m_project.fps),
                  .unkeyed = {.side = m_battle.sideNamed(m_placement.team->name),
                              .speed = single(filled.speed),
                              .sight = single(filled.sight),
                              .range = single(filled.range),
                              .altitude = single(filled.altitude),
                              .isStatic = *filled.isStatic},
                  .ways = waysFor(mobilityOf(filled, m_battle)),
                  .look = lookOf(kind, stance, m_project, m_battle.models, m_assets)};
        army.stats.bodyHeight *= statureOf(stance);
        appendNew(m_battle.problems, problemsOfRigs(army.look, kind, m_project));
        if (!m_battle.armies.empty()) {
            const Army& last = m_battle.armies.back();
            army.firstPlay = last.firstPlay + last.count * last.look.trackCount();
            army.firstCurve = last.firstCurve + last.count * last.look.keptSignals();
        }
        return m_battle.armies.emplace_back(std::move(army));
    }

    /// In the last army.
    void enlist(const Posting& place) {
        Roster& roster = m_battle.roster;
        const UnitNumber unit = m_battle.unitCount();
        roster.army.push_back(static_cast<std::int32_t>(m_battle.armies.size() - 1));
        const Army& army = m_battle.armies.back();
        const Stats& stats = army.stats;
        const auto draw = [&](Purpose purpose) {
            return m_battle.diceOf(unit, purpose).signedShare();
        };
        const float jitter =
            std::min(stats.fireJitter, 0.9F * stats.fireRate); // Keeps it positive.
        const float rate = stats.fireRate + jitter * draw(Purpose::FireRate);
        roster.start.push_back(place.spot);
        roster.size.push_back(1 + stats.variation * draw(Purpose::Size));
        roster.height.push_back(stats.bodyHeight * roster.size.back());
        roster.pace.push_back(1 + stats.variation * draw(Purpose::Speed));
        roster.reload.push_back(rate > 0 ? 1 / rate : std::numeric_limits<float>::infinity());
        if (army.firstPost) {
            // He stoops or stretches until his shoulder is at the opening.
            const Post& post = roster.posts.emplace_back(place.post);
            const float eye =
                std::clamp(muzzleLevel * roster.height.back(), post.lowestEye, post.highestEye);
            roster.height.back() = std::max(0.1F, eye / muzzleLevel);
        }
    }

    Battle& m_battle;
    const Project& m_project;
    const Placement& m_placement;
    AssetCache& m_assets;
    std::vector<Troop> m_troops;
    Obstacles m_walls;
    int m_batches;
    Company m_company;
};

} // namespace

void muster(Battle& battle, const Placement& placement, AssetCache& assets) {
    Muster(battle, placement, assets).run();
}

WayfinderPtr waysToStartOn(const Placement& placement, const Battle& battle, AssetCache& assets) {
    const std::optional<Mobility> least = leastMobility(troopsOf(placement), battle);
    return least ? assets.wayfinder(battle.ground, *least, battle.town.floors()) : battle.air;
}

} // namespace sandtable
