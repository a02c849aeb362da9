#include "model/placement/placement.h"

#include "model/core/images.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/shape.h"

#include <limits>
#include <set>

namespace sandtable {
namespace {

constexpr Range coordinates{-100'000, 100'000};
constexpr Range extents{0, 100'000};

template <class Holds> std::function<bool(const Record&)> when(Holds holds) {
    return [holds](const Record& record) {
        return std::invoke(holds, static_cast<const Placement&>(record));
    };
}

template <class... Styles> std::function<bool(const Record&)> onlyFor(Styles... styles) {
    return when([=](const Placement& army) { return ((*army.style == styles) || ...); });
}

std::vector<Field> basicFields() {
    return {
        field(&Placement::unit, {.key = "unit",
                                 .label = Text::tr("Unit"),
                                 .help = Text::tr("The kind of soldier in this army."),
                                 .whenUnset = Text::tr("Default soldier")}),
        field(&Placement::team, {.key = "team",
                                 .label = Text::tr("Team"),
                                 .help = Text::tr("The team that the army fights for."),
                                 .whenUnset = Text::tr("None")}),
        field(
            &Placement::count,
            {.key = "count",
             .label = Text::tr("Count"),
             .help = Text::tr(
                 "The number of units in the army. A garrison without a count fills its building."),
             .range = {0, limits::units},
             .appliesTo =
                 when([](const Placement& army) { return *army.style != PlacementStyle::Paint; })}),
    };
}

std::vector<Field> layoutFields() {
    const QString metres = Text::tr("m");
    const auto isOutdoors = when(std::not_fn(&Placement::isGarrison));
    const QString origin = Text::tr(
        "The army's position: its centre, or the first unit of a line, or the tip of a wedge.");
    return {
        field(&Placement::style, {.key = "style",
                                  .label = Text::tr("Style"),
                                  .help = Text::tr("The shape in which the units stand."),
                                  .choices = {{"rectRandom", Text::tr("Random in a rectangle")},
                                              {"lineStraight", Text::tr("Straight line")},
                                              {"circle", Text::tr("Circle")},
                                              {"grid", Text::tr("Grid")},
                                              {"wedge", Text::tr("Wedge")},
                                              {"densityMap", Text::tr("Density map")},
                                              {"paint", Text::tr("Painted")},
                                              {"garrison", Text::tr("Garrison")}}}),
        field(&Placement::building,
              {.key = "building",
               .label = Text::tr("Building"),
               .help = Text::tr("The building whose firing positions the garrison occupies."),
               .whenUnset = Text::tr("None"),
               .appliesTo = onlyFor(PlacementStyle::Garrison)}),
        field(&Placement::x, {.key = "x",
                              .label = Text::tr("X"),
                              .help = origin,
                              .unit = metres,
                              .range = coordinates,
                              .appliesTo = isOutdoors}),
        field(&Placement::z, {.key = "z",
                              .label = Text::tr("Z"),
                              .help = origin,
                              .unit = metres,
                              .range = coordinates,
                              .appliesTo = isOutdoors}),
        field(&Placement::width,
              {.key = "width",
               .label = Text::tr("Width"),
               .help = Text::tr("A rectangle's full size along X before it is turned, or the width "
                                "of a grid's front."),
               .unit = metres,
               .range = extents,
               .appliesTo = onlyFor(PlacementStyle::RectRandom, PlacementStyle::DensityMap,
                                    PlacementStyle::Grid)}),
        field(&Placement::depth,
              {.key = "depth",
               .label = Text::tr("Depth"),
               .help = Text::tr("A rectangle's full size along Z before it is turned."),
               .unit = metres,
               .range = extents,
               .appliesTo = onlyFor(PlacementStyle::RectRandom, PlacementStyle::DensityMap)}),
        field(&Placement::stepX,
              {.key = "stepX",
               .label = Text::tr("Step X"),
               .help = Text::tr("The distance along X from one unit of the line to the next."),
               .unit = metres,
               .range = coordinates,
               .step = 0.1,
               .appliesTo = onlyFor(PlacementStyle::LineStraight)}),
        field(&Placement::stepZ,
              {.key = "stepZ",
               .label = Text::tr("Step Z"),
               .help = Text::tr("The distance along Z from one unit of the line to the next."),
               .unit = metres,
               .range = coordinates,
               .step = 0.1,
               .appliesTo = onlyFor(PlacementStyle::LineStraight)}),
        field(&Placement::radius, {.key = "radius",
                                   .label = Text::tr("Radius"),
                                   .help = Text::tr("The radius of the ring."),
                                   .unit = metres,
                                   .range = extents,
                                   .appliesTo = onlyFor(PlacementStyle::Circle)}),
        field(&Placement::arc,
              {.key = "arc",
               .label = Text::tr("Arc"),
               .help = Text::tr(
                   "The part of the circle that is used, with its middle along the heading."),
               .unit = Text::tr("°"),
               .range = {0, 360},
               .step = 10,
               .appliesTo = onlyFor(PlacementStyle::Circle)}),
        field(&Placement::filled,
              {.key = "filled",
               .label = Text::tr("Filled"),
               .help = Text::tr("Units stand at random all over the circle, not on its rim."),
               .appliesTo = onlyFor(PlacementStyle::Circle)}),
        field(&Placement::ranks,
              {.key = "ranks",
               .label = Text::tr("Ranks"),
               .help = Text::tr("How many lines stand one behind another and share the count."),
               .range = {1, 10'000},
               .appliesTo = onlyFor(PlacementStyle::LineStraight)}),
        field(&Placement::spacing,
              {.key = "spacing",
               .label = Text::tr("Spacing"),
               .help = Text::tr("The distance between a line's ranks, or between the units of a "
                                "grid or a wedge. The spacing used is at least a body's width."),
               .unit = metres,
               .range = {0.01, 100'000},
               .step = 0.1,
               .appliesTo = when(&Placement::hasRanks)}),
        field(&Placement::turn,
              {.key = "turn",
               .label = Text::tr("Turn"),
               .help = Text::tr("Turns the army's shape about its centre. As with headings, a "
                                "positive angle turns from +Z towards +X."),
               .unit = Text::tr("°"),
               .range = {-3600, 3600},
               .step = 5,
               .appliesTo = when(&Placement::isTurned)}),
        field(&Placement::map,
              {.key = "map",
               .label = Text::tr("Density map"),
               .help = Text::tr("An image over the rectangle: the whiter, the more units."),
               .whenUnset = Text::tr("Even"),
               .filePatterns = imagePatterns,
               .appliesTo = onlyFor(PlacementStyle::DensityMap)}),
        field(&Placement::painted,
              {.key = "painted",
               .label = Text::tr("Units"),
               .help = Text::tr("The positions of the units that were painted with the brush."),
               .whenUnset = Text::tr("None"),
               .appliesTo = onlyFor(PlacementStyle::Paint)}),
        field(&Placement::facing,
              {.key = "facing",
               .label = Text::tr("Facing"),
               .help = Text::tr(
                   "The direction in which units face, and march until they see an enemy."),
               .choices = {{"heading", Text::tr("Along the heading")},
                           {"inward", Text::tr("Inward")},
                           {"outward", Text::tr("Outward")}},
               .appliesTo = isOutdoors}),
        field(&Placement::heading,
              {.key = "heading",
               .label = Text::tr("Heading"),
               .help = Text::tr("The army's direction: 0 faces +Z and 90 faces +X."),
               .unit = Text::tr("°"),
               .range = {-3600, 3600},
               .step = 5,
               .appliesTo = isOutdoors}),
        field(&Placement::seed, {.key = "seed",
                                 .label = Text::tr("Seed"),
                                 .help = Text::tr("Another seed gives another random layout."),
                                 .range = {0, std::numeric_limits<std::uint32_t>::max()},
                                 .whenUnset = Text::tr("Its number in the file")}),
        field(
            &Placement::hidden,
            {.key = "hidden",
             .label = Text::tr("Hidden"),
             .help = Text::tr(
                 "Hides the army in the editor's view. The army still fights, and is exported.")}),
        field(&Placement::locked,
              {.key = "locked",
               .label = Text::tr("Locked"),
               .help = Text::tr("Keeps the army from being picked or dragged in the view.")}),
    };
}

std::vector<Field> factoryFields() {
    const auto produces =
        when([](const Placement& army) { return army.produces.isSet() && !army.isGarrison(); });
    return {
        field(&Placement::buildTime,
              {.key = "buildTime",
               .label = Text::tr("Build time"),
               .help = Text::tr(
                   "How long the army's units take to be built. They do nothing until then."),
               .unit = Text::tr("s"),
               .range = {0, 100'000}}),
        field(&Placement::produces,
              {.key = "produces",
               .label = Text::tr("Produces"),
               .help = Text::tr("The kind of unit that each of the army's units produces. Produced "
                                "units follow the army's orders and keys."),
               .whenUnset = Text::tr("Nothing"),
               .appliesTo = when(std::not_fn(&Placement::isGarrison))}),
        field(
            &Placement::produceCount,
            {.key = "produceCount",
             .label = Text::tr("How many"),
             .help = Text::tr("The total number of units that each of the army's units produces."),
             .range = {0, limits::units},
             .appliesTo = produces}),
        field(&Placement::produceEvery,
              {.key = "produceEvery",
               .label = Text::tr("Every"),
               .help = Text::tr("The time that it takes to produce one unit."),
               .unit = Text::tr("s"),
               .range = {0.01, 100'000},
               .step = 0.5,
               .appliesTo = produces}),
    };
}

std::vector<Field> placementFields() {
    std::vector<Field> fields = basicFields();
    appendGroup(fields, Text::tr("Layout"), layoutFields());
    appendGroup(fields, Text::tr("Factory"), factoryFields());
    return withTraitFields(std::move(fields));
}

void checkPlacement(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& placement = static_cast<const Placement&>(record);
    checkTraits(placement.id, placement, withInherited(placement, project), problems);
    if (placement.isGarrison() && placement.building->name.isEmpty()) {
        problems.push_back(
            warningAt(placement.id, "building",
                      Text::tr("it has no building, so it has no units; choose one")));
    }
    if (placement.team->name.isEmpty()) {
        problems.push_back(warningAt(
            placement.id, "team",
            Text::tr("it has no team, so it fights everyone who has one; choose a team")));
    }
}

std::vector<std::uint32_t> unusedSeeds(const Record& project, std::size_t count) {
    std::set<std::uint32_t> used;
    for (const Placement* placement : project.all<Placement>()) {
        used.insert(*placement->seed);
    }
    std::vector<std::uint32_t> seeds;
    for (std::uint32_t seed = 1; seeds.size() < count; ++seed) {
        seeds.insert(seeds.end(), used.contains(seed) ? 0 : 1, seed);
    }
    return seeds;
}

void adjustDuplicates(const std::vector<Record*>& duplicates, const Record& project) {
    const std::vector<std::uint32_t> seeds = unusedSeeds(project, duplicates.size());
    for (std::size_t index = 0; index < duplicates.size(); ++index) {
        auto& army = static_cast<Placement&>(*duplicates[index]);
        army.seed.set(seeds[index]);
        // The duplicate stands beside the original, on the side that has more room.
        const double width = boundsOnGround(army).size().x + 2;
        army.x.set(std::round(*army.x + (*army.x > 0 ? -width : width)));
    }
}

} // namespace

const RecordType& Placement::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "placement",
            .label = Text::tr("Army"),
            .pluralLabel = Text::tr("Armies"),
            .create = createRecord<Placement>,
            .fields = placementFields(),
            .childTypes = {&Mix::recordType(), &Order::recordType(), &ArmyKey::recordType()},
            .baseField = "unit",
            .check = checkPlacement,
            .adjustDuplicates = adjustDuplicates};
    });
}

const RecordType& Mix::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "mix",
            .label = Text::tr("Mixed in"),
            .create = createRecord<Mix>,
            .fields = {
                field(&Mix::unit, {.key = "unit",
                                   .label = Text::tr("Unit"),
                                   .help = Text::tr("Another kind of soldier in the army."),
                                   .whenUnset = Text::tr("Default soldier")}),
                field(&Mix::weight, {.key = "weight",
                                     .label = Text::tr("Weight"),
                                     .help = Text::tr("How many units of this kind there are for "
                                                      "each unit of the army's own kind."),
                                     .range = {0, 1'000'000},
                                     .step = 0.1})}};
    });
}

bool Placement::isTurned() const {
    return *style == PlacementStyle::RectRandom || *style == PlacementStyle::DensityMap ||
           *style == PlacementStyle::Paint;
}

bool Placement::hasRanks() const {
    return *style == PlacementStyle::LineStraight || *style == PlacementStyle::Grid ||
           *style == PlacementStyle::Wedge;
}

std::vector<ArmyComponent> componentsOf(const Placement& placement) {
    std::vector<ArmyComponent> components{{placement}};
    for (const Mix* mix : placement.all<Mix>()) {
        components.push_back({placement, *mix->weight});
        components.back().placement.unit = mix->unit;
    }
    return components;
}

std::optional<float> closeOrderSpacingOf(const Placement& placement, const Record& project) {
    const Placement filled = withInherited(placement, project);
    if (*filled.tactics != Tactics::Ranks) {
        return std::nullopt;
    }
    const double length = filled.bodyLength.isSet() ? *filled.bodyLength : 0;
    return static_cast<float>(std::max(2 * *filled.bodyRadius + 0.5, length + 0.35));
}

float widestBodyOf(const Placement& placement, const Record& project) {
    double widest = 0;
    for (const ArmyComponent& component : componentsOf(placement)) {
        const Placement filled = withInherited(component.placement, project);
        // Ranks make their own room for long bodies.
        const double length =
            filled.bodyLength.isSet() && *filled.tactics != Tactics::Ranks ? *filled.bodyLength : 0;
        widest =
            std::max(widest, std::max(2 * *filled.bodyRadius, length) * (1 + *filled.variation));
    }
    return static_cast<float>(widest);
}

void seedPlacements(Record& project) {
    std::uint32_t number = 0;
    for (RecordPtr& child : project.children) {
        const auto* placement = dynamic_cast<const Placement*>(child.get());
        number += placement ? 1 : 0;
        if (placement && !placement->seed.isSet() && !placement->unreadAttribute("seed")) {
            auto seeded = std::make_shared<Placement>(*placement);
            seeded->seed.set(number);
            child = std::move(seeded);
        }
    }
}

std::uint32_t unusedSeed(const Record& project) {
    return unusedSeeds(project, 1).front();
}

} // namespace sandtable
