#include "model/placement/placement.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/layout.h"

#include <limits>
#include <set>

namespace sandtable {
namespace {

constexpr Range coordinates{-100'000, 100'000};
constexpr Range extents{0, 100'000};

std::function<bool(const Record&)> onlyFor(PlacementStyle style) {
    return [style](const Record& record) {
        return *static_cast<const Placement&>(record).style == style;
    };
}

std::vector<Field> troopFields() {
    return {
        field(&Placement::unit, {.key = "unit",
                                 .label = Text::tr("Unit"),
                                 .help = Text::tr("The kind of soldier in this army."),
                                 .whenUnset = Text::tr("Default soldier")}),
        field(&Placement::team, {.key = "team",
                                 .label = Text::tr("Team"),
                                 .help = Text::tr("The side that it fights for."),
                                 .whenUnset = Text::tr("None")}),
        field(&Placement::count, {.key = "count",
                                  .label = Text::tr("Count"),
                                  .help = Text::tr("How many units it has."),
                                  .range = {0, limits::units}}),
    };
}

std::vector<Field> layoutFields() {
    const QString metres = Text::tr("m");
    const QString origin =
        Text::tr("The centre of a rectangle or a circle, or a line's first unit.");
    return {
        field(&Placement::style, {.key = "style",
                                  .label = Text::tr("Style"),
                                  .help = Text::tr("The shape in which the units stand."),
                                  .choices = {{"rectRandom", Text::tr("Random in a rectangle")},
                                              {"lineStraight", Text::tr("Straight line")},
                                              {"circle", Text::tr("Circle")}}}),
        field(&Placement::x, {.key = "x",
                              .label = Text::tr("X"),
                              .help = origin,
                              .unit = metres,
                              .range = coordinates}),
        field(&Placement::z, {.key = "z",
                              .label = Text::tr("Z"),
                              .help = origin,
                              .unit = metres,
                              .range = coordinates}),
        field(&Placement::width, {.key = "width",
                                  .label = Text::tr("Width"),
                                  .help = Text::tr("The rectangle's full size along X."),
                                  .unit = metres,
                                  .range = extents,
                                  .appliesTo = onlyFor(PlacementStyle::RectRandom)}),
        field(&Placement::depth, {.key = "depth",
                                  .label = Text::tr("Depth"),
                                  .help = Text::tr("The rectangle's full size along Z."),
                                  .unit = metres,
                                  .range = extents,
                                  .appliesTo = onlyFor(PlacementStyle::RectRandom)}),
        field(&Placement::stepX,
              {.key = "stepX",
               .label = Text::tr("Step X"),
               .help = Text::tr("From one unit of the line to the next, along X."),
               .unit = metres,
               .range = coordinates,
               .step = 0.1,
               .appliesTo = onlyFor(PlacementStyle::LineStraight)}),
        field(&Placement::stepZ,
              {.key = "stepZ",
               .label = Text::tr("Step Z"),
               .help = Text::tr("From one unit of the line to the next, along Z."),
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
        field(&Placement::facing,
              {.key = "facing",
               .label = Text::tr("Facing"),
               .help = Text::tr("Where units look, and march until they see an enemy."),
               .choices = {{"heading", Text::tr("Along the heading")},
                           {"inward", Text::tr("Inward")},
                           {"outward", Text::tr("Outward")}}}),
        field(&Placement::heading, {.key = "heading",
                                    .label = Text::tr("Heading"),
                                    .help = Text::tr("0 faces +Z and 90 faces +X."),
                                    .unit = Text::tr("°"),
                                    .range = {-3600, 3600},
                                    .step = 5,
                                    .appliesTo =
                                        [](const Record& record) {
                                            return *static_cast<const Placement&>(record).facing ==
                                                   Facing::Heading;
                                        }}),
        field(&Placement::seed, {.key = "seed",
                                 .label = Text::tr("Seed"),
                                 .help = Text::tr("Another seed gives another random layout."),
                                 .range = {0, std::numeric_limits<std::uint32_t>::max()},
                                 .whenUnset = Text::tr("Its number in the file")}),
    };
}

std::vector<Field> placementFields() {
    std::vector<Field> fields = troopFields();
    for (Field& row : layoutFields()) {
        row.group = Text::tr("Layout");
        fields.push_back(std::move(row));
    }
    return withTraitFields(std::move(fields));
}

void checkPlacement(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& placement = static_cast<const Placement&>(record);
    checkTraits(placement.id, placement, withInherited(placement, project), problems);
    if (placement.team->name.isEmpty()) {
        problems.push_back(warningAt(
            placement.id, "team",
            Text::tr("it has no team, so it fights everyone who has one; choose a team")));
    }
}

void setApart(Record& duplicate, const Record& project) {
    auto& army = static_cast<Placement&>(duplicate);
    army.seed.set(unusedSeed(project));
    // It stands beside the original, on the side that has more room.
    const double width = boundsOnGround(army).size().x + 2;
    army.x.set(std::round(*army.x + (*army.x > 0 ? -width : width)));
}

} // namespace

const RecordType& Placement::recordType() {
    static const RecordType type{.element = "placement",
                                 .label = Text::tr("Army"),
                                 .pluralLabel = Text::tr("Armies"),
                                 .create = createRecord<Placement>,
                                 .fields = placementFields(),
                                 .baseField = "unit",
                                 .check = checkPlacement,
                                 .setApart = setApart};
    return type;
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
    std::set<std::uint32_t> used;
    for (const Placement* placement : project.all<Placement>()) {
        used.insert(*placement->seed);
    }
    std::uint32_t seed = 1;
    while (used.contains(seed)) {
        ++seed;
    }
    return seed;
}

} // namespace sandtable
