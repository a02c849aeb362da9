#include "model/placement/order.h"

#include "model/core/language.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/placement.h"
#include "model/placement/trigger.h"

namespace sandtable {
namespace {

std::function<bool(const Record&)> onlyFor(OrderKind kind) {
    return [kind](const Record& order) { return *static_cast<const Order&>(order).kind == kind; };
}

std::function<bool(const Record&)> onlyIf(bool (Order::*holds)() const) {
    return [holds](const Record& order) { return (static_cast<const Order&>(order).*holds)(); };
}

Field coordinateField(Setting<double> Waypoint::*member, const QString& key) {
    return field(member,
                 {.key = key,
                  .label = key.toUpper(),
                  .help = Text::tr(
                      "Where the middle of the army goes, or in ranks the middle of its front."),
                  .unit = Text::tr("m"),
                  .range = {-100'000, 100'000}});
}

std::vector<Field> taskFields() {
    return {

        field(&Order::heading, {.key = "heading",
                                .label = Text::tr("Heading"),
                                .help = Text::tr("Which way an advance marches, or a rout flees."),
                                .unit = Text::tr("°"),
                                .range = {-3600, 3600},
                                .step = 5,
                                .whenUnset = Text::tr("Ahead, or in a rout back"),
                                .appliesTo = onlyIf(&Order::hasHeading)}),
        field(&Order::target,
              {.key = "target",
               .label = Text::tr("Target"),
               .help = Text::tr("The army to shoot at, or to charge after any waypoints."),
               .whenUnset = Text::tr("None"),
               .appliesTo = onlyIf(&Order::hasTarget)}),
        field(&Order::area, {.key = "area",
                             .label = Text::tr("Area"),
                             .help = Text::tr("The area to shoot at, if there is no target."),
                             .whenUnset = Text::tr("None"),
                             .appliesTo = onlyFor(OrderKind::Shoot)}),
        field(&Order::building, {.key = "building",
                                 .label = Text::tr("Building"),
                                 .help = Text::tr("The building to bombard."),
                                 .whenUnset = Text::tr("None"),
                                 .appliesTo = onlyFor(OrderKind::Bombard)}),
        field(&Order::part,
              {.key = "part",
               .label = Text::tr("Part"),
               .help = Text::tr("The single part of the building to break, named by its slot."),
               .whenUnset = Text::tr("All, from the top"),
               .appliesTo = onlyFor(OrderKind::Bombard)}),
        field(
            &Order::holdFire,
            {.key = "holdFire",
             .label = Text::tr("Hold fire"),
             .help = Text::tr("The army does not shoot during this order. It still strikes blows."),
             .appliesTo = onlyIf(&Order::canHoldFire)})};
}

std::vector<Field> formationFields() {
    const auto keepsRanks = [](const Record& record) {
        const OrderKind kind = *static_cast<const Order&>(record).kind;
        return kind != OrderKind::Rout && kind != OrderKind::Bombard;
    };
    return {field(&Order::shape, {.key = "shape",
                                  .label = Text::tr("Shape"),
                                  .help = Text::tr("The shape that an army in ranks takes."),
                                  .choices = {{"line", Text::tr("Line")},
                                              {"column", Text::tr("Column", "formation")},
                                              {"wedge", Text::tr("Wedge")},
                                              {"square", Text::tr("Square", "formation")}},
                                  .whenUnset = Text::tr("As it is"),
                                  .appliesTo = keepsRanks}),
            field(&Order::frontage, {.key = "frontage",
                                     .label = Text::tr("Frontage"),
                                     .help = Text::tr("The width of a line or a column."),
                                     .unit = Text::tr("m"),
                                     .range = {0.1, 100'000},
                                     .whenUnset = Text::tr("To suit the shape"),
                                     .appliesTo = keepsRanks}),
            field(&Order::facing,
                  {.key = "facing",
                   .label = Text::tr("Facing"),
                   .help = Text::tr("Which way an army in ranks faces once it has arrived."),
                   .unit = Text::tr("°"),
                   .range = {-3600, 3600},
                   .step = 5,
                   .whenUnset = Text::tr("As it arrives"),
                   .appliesTo = keepsRanks})};
}

std::vector<Field> orderFields() {
    std::vector<Field> fields{
        field(&Order::kind, {.key = "kind",
                             .label = Text::tr("Order"),
                             .help = Text::tr("What the army does."),
                             .choices = orderKindChoices()}),
        timeField(Text::tr("When the order starts, or begins to wait for its trigger."))};
    std::ranges::move(triggerFields(), std::back_inserter(fields));
    std::ranges::move(taskFields(), std::back_inserter(fields));
    appendGroup(fields, Text::tr("Formation"), formationFields());
    return fields;
}

QString taskText(const Order& order) {
    const QString& target = order.target->name;
    if (*order.kind == OrderKind::Bombard) {
        return Text::tr("Bombard %1 %2").arg(order.building->name, *order.part).trimmed();
    }
    if (*order.kind == OrderKind::Shoot) {
        return Text::tr("Shoot at %1").arg(target.isEmpty() ? order.area->name : target).trimmed();
    }
    if (*order.kind == OrderKind::Charge && !target.isEmpty()) {
        return Text::tr("Charge %1").arg(target);
    }
    if (*order.kind == OrderKind::Follow && order.shape.isSet()) {
        const std::array texts{Text::tr("Form line"), Text::tr("Form column"),
                               Text::tr("Form wedge"), Text::tr("Form square")};
        return texts[static_cast<std::size_t>(*order.shape)];
    }
    return describe(*order.kind).label;
}

void checkOrder(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& order = static_cast<const Order&>(record);
    const bool lacksWaypoints = order.all<Waypoint>().empty();
    if (*order.kind == OrderKind::Follow && lacksWaypoints) {
        problems.push_back(
            warningAt(order.id, {}, Text::tr("it has no waypoints, so the army holds; draw some")));
    } else if (*order.kind == OrderKind::Bombard && order.building->name.isEmpty()) {
        problems.push_back(warningAt(
            order.id, "building", Text::tr("it has no building, so the army holds; choose one")));
    } else if (!order.hasTarget()) {
        return;
    } else if (*order.kind == OrderKind::Shoot && order.target->name.isEmpty() &&
               order.area->name.isEmpty()) {
        problems.push_back(warningAt(
            order.id, "target",
            Text::tr("it has nothing to shoot at, so the army holds; choose a target or an area")));
    } else if (*order.kind == OrderKind::Charge && lacksWaypoints && order.target->name.isEmpty()) {
        problems.push_back(warningAt(order.id, "target",
                                     Text::tr("it has nothing to charge, so the army holds; choose "
                                              "a target, or draw a waypoint")));
    } else if (order.target->in(project) == parentOf(project, order.id)) {
        problems.push_back(warningAt(order.id, "target",
                                     Text::tr("an army cannot attack itself; choose another"),
                                     Fix{Text::tr("Reset")}));
    }
}

} // namespace

const std::vector<Choice>& orderKindChoices() {
    return perLanguage([] {
        return std::vector<Choice>{
            {"hold", Text::tr("Hold")},       {"advance", Text::tr("Advance")},
            {"follow", Text::tr("Follow")},   {"charge", Text::tr("Charge")},
            {"retreat", Text::tr("Retreat")}, {"rout", Text::tr("Rout")},
            {"bombard", Text::tr("Bombard")}, {"shoot", Text::tr("Shoot")}};
    });
}

const RecordType& Waypoint::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "waypoint",
            .label = Text::tr("Waypoint"),
            .create = createRecord<Waypoint>,
            .fields = {coordinateField(&Waypoint::x, "x"), coordinateField(&Waypoint::z, "z")},
            .caption = [](const Record& record) {
                const glm::vec2 point = static_cast<const Waypoint&>(record).point();
                return Text::tr("At %1, %2").arg(qRound(point.x)).arg(qRound(point.y));
            }};
    });
}

void Waypoint::moveTo(glm::vec2 point) {
    x.set(hundredths(point.x));
    z.set(hundredths(point.y));
}

const RecordType& Order::recordType() {
    return perLanguage([] {
        return RecordType{.element = "order",
                          .label = Text::tr("Order"),
                          .pluralLabel = Text::tr("Orders"),
                          .create = createRecord<Order>,
                          .fields = orderFields(),
                          .childTypes = {&Waypoint::recordType()},
                          .check = checkOrder,
                          .caption = [](const Record& record) {
                              return taskText(static_cast<const Order&>(record));
                          }};
    });
}

bool Order::hasPath() const {
    return *kind == OrderKind::Follow || *kind == OrderKind::Charge || *kind == OrderKind::Retreat;
}

bool Order::hasTarget() const {
    return *kind == OrderKind::Charge || *kind == OrderKind::Shoot;
}

bool Order::canHoldFire() const {
    return *kind != OrderKind::Rout && *kind != OrderKind::Bombard && *kind != OrderKind::Shoot;
}

bool Order::hasHeading() const {
    return *kind == OrderKind::Advance || *kind == OrderKind::Rout;
}

} // namespace sandtable
