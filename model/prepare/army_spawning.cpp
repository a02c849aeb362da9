#include "model/prepare/army_spawning.h"

#include "model/battle/body_points.h"
#include "model/core/frame_time.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/environment/cue_trigger.h"
#include "model/placement/layout.h"
#include "model/placement/shape.h"
#include "model/prepare/appearances.h"
#include "model/prepare/garrison.h"

namespace sandtable {
namespace {

/// The agent radius is rounded down to half metres, so that most armies share their flow fields.
NavAgentParams agentParamsOf(const Placement& filled, const Battle& battle) {
    return {toFloat(filled.maxSlope),
            battle.buildings.isEmpty() && !battle.world.solids.anyBlocks()
                ? 0
                : std::floor(2 * toFloat(filled.bodyRadius)) / 2,
            battle.world.solids.anyFlattens() && classOf(filled) == UnitClass::Vehicle};
}

/// A placement of the unit that the factory produces. It takes only its id and team from the
/// factory.
Placement productOf(const Placement& factory) {
    Placement product;
    product.id = factory.id;
    product.unit = factory.produces;
    product.team = factory.team;
    return product;
}

/// The parameters of the least mobile of the components, or none if they all fly.
std::optional<NavAgentParams> strictestAgentParams(const std::vector<ArmyComponent>& components,
                                                   const Battle& battle) {
    std::optional<NavAgentParams> least;
    for (const ArmyComponent& component : components) {
        if (const Placement filled = withInherited(component.placement, *battle.project);
            *filled.altitude == 0) {
            const NavAgentParams own = agentParamsOf(filled, battle);
            least = {std::min(least.value_or(own).maxSlope, own.maxSlope),
                     std::max(least.value_or(own).agentRadius, own.agentRadius),
                     least.value_or(own).flattensScenery && own.flattensScenery};
        }
    }
    return least;
}

/// Lays out one placement, and adds its army, batches and units to a battle.
class ArmySpawner {
public:
    ArmySpawner(Battle& battle, const Placement& placement, AssetCache& assets)
        : m_battle(battle), m_project(*battle.project), m_placement(placement), m_assets(assets),
          m_components(componentsOf(placement)),
          m_walls(battle.buildings.obstacles({battle.buildings.initialParts()})),
          m_rounds(placement.produces->name.isEmpty() || placement.isGarrison()
                       ? 0
                       : *placement.produceCount),
          m_army{.placement = placement.id,
                 .firstUnit = battle.unitCount(),
                 .heading = toFloat(placement.heading)} {}

    void run() {
        const bool fills = m_placement.isGarrison() && !m_placement.count.isSet();
        if (!fills && !hasRoomFor(countOf(m_placement))) {
            return;
        }
        const std::vector<GarrisonSlot> places = layout();
        if (!hasRoomFor(std::ssize(places) * (std::int64_t{1} + m_rounds))) {
            return;
        }
        measure(places);
        addComponents(places);
        addProducts();
        m_army.count = m_battle.unitCount() - m_army.firstUnit;
        const std::vector<ArmyComponent> marchers =
            m_rounds > 0 ? std::vector{ArmyComponent{productOf(m_placement)}} : m_components;
        m_army.flowFields = flowFieldsFor(
            strictestAgentParams(marchers, m_battle)
                .value_or(agentParamsOf(withInherited(m_placement, m_project), m_battle)));
        m_army.flowFieldsWithoutWalls =
            m_assets.flowFields(m_battle.ground, m_army.flowFields->agent, {});
        m_battle.armyNumbers[m_placement.id] = static_cast<ArmyNumber>(m_battle.armies.size());
        m_battle.armies.push_back(std::move(m_army));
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

    FlowFieldCachePtr flowFieldsFor(NavAgentParams agent) {
        Obstacles obstacles = m_walls;
        m_battle.world.solids.addObstacles(agent, {}, obstacles);
        return m_assets.flowFields(m_battle.ground, agent, obstacles);
    }

    /// Where each unit starts. Only a garrison's units have firing positions.
    std::vector<GarrisonSlot> layout() {
        if (m_placement.isGarrison()) {
            return garrisonSlotsOf(m_placement, m_battle);
        }
        const QString path = *m_placement.style == PlacementStyle::DensityMap
                                 ? m_placement.map->absolute
                                 : QString();
        const Result<HeightmapPtr> density =
            path.isEmpty() ? HeightmapPtr() : m_assets.heightmap(path, {}, m_battle.files);
        if (!density) {
            m_battle.problems.push_back(attributedTo(density.error(), m_placement.id, "map"));
        }
        const FlowFieldCachePtr flowFields = flowFieldsForLayout(m_placement, m_battle, m_assets);
        m_battle.retainedAssets.insert(m_battle.retainedAssets.end(),
                                       {density.value_or(nullptr), flowFields});
        const std::vector<Spot> spots = layOut(
            m_placement,
            {*flowFields, widestBodyOf(m_placement, m_project), density.value_or(nullptr).get()},
            m_battle.problems);
        std::vector<GarrisonSlot> places(spots.size());
        std::ranges::transform(spots, places.begin(), [](Spot spot) {
            return GarrisonSlot{spot, {}};
        });
        return places;
    }

    void measure(const std::vector<GarrisonSlot>& places) {
        glm::dvec2 sum(0);
        for (const GarrisonSlot& place : places) {
            sum += place.spot.position;
        }
        m_army.middle = sum / static_cast<double>(std::max<std::size_t>(1, places.size()));
        for (const GarrisonSlot& place : places) {
            m_army.radius =
                std::max(m_army.radius, glm::distance(place.spot.position, m_army.middle));
        }
    }

    /// Adds a batch for each component, and in a garrison for each stance of each component.
    void addComponents(const std::vector<GarrisonSlot>& places) {
        std::vector<double> weights(m_components.size());
        std::ranges::transform(m_components, weights.begin(), &ArmyComponent::weight);
        std::vector<std::map<Stance, std::vector<const GarrisonSlot*>>> sorted(
            m_components.size(), {{Stance::Standing, {}}});
        for (int place = 0; place < std::ssize(places); ++place) {
            sorted[componentAt(place, weights)][places[place].stance].push_back(&places[place]);
        }
        for (std::size_t component = 0; component < m_components.size(); ++component) {
            for (const auto& [stance, own] : sorted[component]) {
                UnitBatch& batch =
                    addBatch(m_components[component].placement, stance, std::ssize(own));
                batch.builtOn = frameAtTime(*m_placement.buildTime, *m_project.fps);
                batch.isRooted =
                    m_placement.isGarrison() ||
                    (m_rounds > 0 && batch.unkeyed.isStatic && batch.unkeyed.altitude == 0);
                batch.unkeyed = batch.isRooted ? batch.unkeyed.rooted() : batch.unkeyed;
                if (m_placement.isGarrison()) {
                    batch.firstFiringPosition =
                        static_cast<int>(m_battle.constants.firingPositions.size());
                    batch.stats.tilt.set(0);
                }
                std::ranges::for_each(own, [this](const GarrisonSlot* place) { addUnit(*place); });
            }
        }
    }

    void addProducts() {
        const int factories = m_battle.unitCount() - m_army.firstUnit;
        if (m_rounds == 0) {
            return;
        }
        m_army.production = {
            .factories = factories,
            .rounds = m_rounds,
            .start = frameAtTime(*m_placement.buildTime, *m_project.fps),
            .stepsPerRound = std::max(1, frameAtTime(*m_placement.produceEvery, *m_project.fps))};
        const int count = factories * m_rounds;
        addBatch(productOf(m_placement), Stance::Standing, count).isProduced = true;
        for (int place = 0; place < count; ++place) {
            addUnit({m_battle.constants.start[m_army.firstUnit + place % factories], {}});
        }
    }

    UnitBatch& addBatch(const Placement& kind, Stance stance, std::int64_t count) {
        const Placement filled = withInherited(kind, m_project);
        UnitBatch batch{.placement = m_placement.id,
                        .name = m_placement.name,
                        .unit = kind.unit->name,
                        .army = static_cast<ArmyNumber>(m_battle.armies.size()),
                        .firstUnit = m_battle.unitCount(),
                        .count = static_cast<int>(count),
                        .firstIndexInArmy = m_battle.unitCount() - m_army.firstUnit,
                        .isHidden = *m_placement.hidden,
                        .isLocked = *m_placement.locked,
                        .rng = HashRng(*m_project.seed).with(*m_placement.seed),
                        .stats = Stats(filled, *m_project.fps),
                        .unkeyed = {.side = m_battle.sideNamed(m_placement.team->name),
                                    .speed = toFloat(filled.speed),
                                    .sight = toFloat(filled.sight),
                                    .range = toFloat(filled.range),
                                    .altitude = toFloat(filled.altitude),
                                    .isStatic = *filled.isStatic},
                        .flowFields = flowFieldsFor(agentParamsOf(filled, m_battle)),
                        .appearance =
                            appearanceOf(kind, stance, m_project, m_battle.models, m_assets)};
        batch.stats.bodyHeight.set(toFloat(filled.bodyHeight) * statureOf(stance));
        m_battle.smallestRadius = std::min(m_battle.smallestRadius, toFloat(filled.bodyRadius));
        appendNew(m_battle.problems, problemsOfRigs(batch.appearance, kind, m_project));
        if (!m_battle.batches.empty()) {
            const UnitBatch& last = m_battle.batches.back();
            batch.firstPlay = last.firstPlay + last.count * last.appearance.trackCount();
            batch.firstCurve = last.firstCurve + last.count * last.appearance.keptSignals();
        }
        return m_battle.batches.emplace_back(std::move(batch));
    }

    /// Adds a unit to the last batch.
    void addUnit(const GarrisonSlot& place) {
        UnitConstants& constants = m_battle.constants;
        const UnitNumber unit = m_battle.unitCount();
        constants.batch.push_back(static_cast<std::int32_t>(m_battle.batches.size() - 1));
        const UnitBatch& batch = m_battle.batches.back();
        const Stats& stats = batch.stats;
        const auto draw = [&](RandomStream stream) {
            return m_battle.rngOf(unit, stream).signedUniform();
        };
        const float jitter = std::min(toFloat(stats.fireJitter),
                                      0.9F * toFloat(stats.fireRate)); // Keeps it positive.
        const float rate = toFloat(stats.fireRate) + jitter * draw(RandomStream::FireRate);
        constants.start.push_back(place.spot);
        constants.size.push_back(1 + toFloat(stats.variation) * draw(RandomStream::Size));
        constants.height.push_back(toFloat(stats.bodyHeight) * constants.size.back());
        constants.pace.push_back(1 + toFloat(stats.variation) * draw(RandomStream::Speed));
        constants.reload.push_back(rate > 0 ? 1 / rate : std::numeric_limits<float>::infinity());
        if (batch.firstFiringPosition) {
            // The unit's height is adjusted to put its shoulder at the opening.
            const FiringPosition& firingPosition =
                constants.firingPositions.emplace_back(place.firingPosition);
            const float eye = std::clamp(muzzleLevel * constants.height.back(),
                                         firingPosition.lowestEye, firingPosition.highestEye);
            constants.height.back() = std::max(0.1F, eye / muzzleLevel);
        }
    }

    Battle& m_battle;
    const Project& m_project;
    const Placement& m_placement;
    AssetCache& m_assets;
    std::vector<ArmyComponent> m_components;
    Obstacles m_walls;
    int m_rounds;
    Army m_army;
};

} // namespace

void spawnArmy(Battle& battle, const Placement& placement, AssetCache& assets) {
    ArmySpawner(battle, placement, assets).run();
}

FlowFieldCachePtr flowFieldsForLayout(const Placement& placement, const Battle& battle,
                                      AssetCache& assets) {
    const std::optional<NavAgentParams> least =
        strictestAgentParams(componentsOf(placement), battle);
    if (!least) {
        return battle.airFlowFields;
    }
    Obstacles obstacles = battle.buildings.floors();
    battle.world.solids.addObstacles(*least, {}, obstacles);
    return assets.flowFields(battle.ground, *least, obstacles);
}

} // namespace sandtable
