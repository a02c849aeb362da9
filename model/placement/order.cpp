#include "model/placement/order.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

std::function<bool(const Record&)> onlyFor(OrderKind kind) {
    return [kind](const Record& order) { return *static_cast<const Order&>(order).kind == kind; };
}

Field coordinateField(Setting<double> Waypoint::*member, const QString& key) {
    return field(member, {.key = key,
                          .label = key.toUpper(),
                          .help = Text::tr("Where the middle of the army goes."),
                          .unit = Text::tr("m"),
                          .range = {-100'000, 100'000}});
}

std::vector<Field> orderFields() {
    return {
        field(&Order::kind, {.key = "kind",
                             .label = Text::tr("Order"),
                             .help = Text::tr("What the army does."),
                             .choices = orderKindChoices()}),
        timeField(Text::tr("When the order starts.")),
        field(&Order::losses,
              {.key = "losses",
               .label = Text::tr("At losses"),
               .help = Text::tr(
                   "The rout starts once its time has come and this share of the army is dead."),
               .range = {0, 1},
               .step = 0.05,
               .whenUnset = Text::tr("At once"),
               .appliesTo = onlyFor(OrderKind::Rout)}),
        field(&Order::heading, {.key = "heading",
                                .label = Text::tr("Heading"),
                                .help = Text::tr("Which way an advance marches, or a rout flees."),
                                .unit = Text::tr("°"),
                                .range = {-3600, 3600},
                                .step = 5,
                                .whenUnset = Text::tr("Ahead, or in a rout back"),
                                .appliesTo =
                                    [](const Record& order) {
                                        return static_cast<const Order&>(order).hasHeading();
                                    }}),
        field(&Order::target,
              {.key = "target",
               .label = Text::tr("Target"),
               .help = Text::tr("The army to charge, wherever it goes, after any waypoints."),
               .whenUnset = Text::tr("The last waypoint"),
               .appliesTo = onlyFor(OrderKind::Charge)}),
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
               .appliesTo = onlyFor(OrderKind::Bombard)})};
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
    } else if (*order.kind != OrderKind::Charge) {
        return;
    } else if (lacksWaypoints && order.target->name.isEmpty()) {
        problems.push_back(warningAt(order.id, "target",
                                     Text::tr("it has nothing to charge, so the army holds; choose "
                                              "a target, or draw a waypoint")));
    } else if (order.target->in(project) == parentOf(project, order.id)) {
        problems.push_back(warningAt(order.id, "target",
                                     Text::tr("an army cannot charge itself; choose another"),
                                     Fix{Text::tr("Reset")}));
    }
}

} // namespace

const std::vector<Choice>& orderKindChoices() {
    static const std::vector<Choice> choices{
        {"hold", Text::tr("Hold")},       {"advance", Text::tr("Advance")},
        {"follow", Text::tr("Follow")},   {"charge", Text::tr("Charge")},
        {"retreat", Text::tr("Retreat")}, {"rout", Text::tr("Rout")},
        {"bombard", Text::tr("Bombard")}};
    return choices;
}

const RecordType& Waypoint::recordType() {
    static const RecordType type{
        .element = "waypoint",
        .label = Text::tr("Waypoint"),
        .create = createRecord<Waypoint>,
        .fields = {coordinateField(&Waypoint::x, "x"), coordinateField(&Waypoint::z, "z")},
        .caption = [](const Record& record) {
            const glm::vec2 point = static_cast<const Waypoint&>(record).point();
            return Text::tr("At %1, %2").arg(qRound(point.x)).arg(qRound(point.y));
        }};
    return type;
}

void Waypoint::moveTo(glm::vec2 point) {
    x.set(hundredths(point.x));
    z.set(hundredths(point.y));
}

const RecordType& Order::recordType() {
    static const RecordType type{
        .element = "order",
        .label = Text::tr("Order"),
        .create = createRecord<Order>,
        .fields = orderFields(),
        .childTypes = {&Waypoint::recordType()},
        .check = checkOrder,
        .caption = [](const Record& record) {
            const auto& order = static_cast<const Order&>(record);
            if (order.awaitsLosses()) {
                return Text::tr("Rout at %1% lost").arg(qRound(*order.losses * 100));
            }
            if (*order.kind == OrderKind::Bombard) {
                return Text::tr("Bombard %1 %2").arg(order.building->name, *order.part).trimmed();
            }
            const bool hasTarget =
                *order.kind == OrderKind::Charge && !order.target->name.isEmpty();
            return hasTarget ? Text::tr("Charge %1").arg(order.target->name)
                             : describe(*order.kind).label;
        }};
    return type;
}

bool Order::hasPath() const {
    return *kind == OrderKind::Follow || *kind == OrderKind::Charge || *kind == OrderKind::Retreat;
}

bool Order::hasHeading() const {
    return *kind == OrderKind::Advance || *kind == OrderKind::Rout;
}

} // namespace sandtable
