#include "model/placement/trigger.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

template <class... Conditions> std::function<bool(const Record&)> waitsFor(Conditions... any) {
    return [=](const Record& order) {
        return ((static_cast<const Order&>(order).condition() == any) || ...);
    };
}

QString conditionText(const Order& order) {
    const QString army =
        order.whenArmy->name.isEmpty() ? Text::tr("this army") : order.whenArmy->name;
    switch (order.condition()) {
    case Condition::Time: break;
    case Condition::Contact: return Text::tr("when %1 makes contact").arg(army);
    case Condition::Losses:
        return order.whenArmy->name.isEmpty()
                   ? Text::tr("at %1% lost").arg(qRound(*order.losses * 100))
                   : Text::tr("when %1 has lost %2%")
                         .arg(army, QString::number(qRound(*order.losses * 100)));
    case Condition::Breaks: return Text::tr("when %1 breaks").arg(army);
    case Condition::Enters: return Text::tr("when %1 enters %2").arg(army, order.whenArea->name);
    case Condition::Arrives: return Text::tr("when %1 arrives").arg(army);
    case Condition::Formed: return Text::tr("when its team has formed up");
    case Condition::Falls: return Text::tr("when %1 falls").arg(order.whenBuilding->name);
    }
    return {};
}

} // namespace

std::vector<Field> triggerFields() {
    using enum Condition;
    return {
        field(&Order::when, {.key = "when",
                             .label = Text::tr("Starts when"),
                             .help = Text::tr("What the order waits for once its time has come."),
                             .choices = {{"time", Text::tr("Its time comes")},
                                         {"contact", Text::tr("An army makes contact")},
                                         {"losses", Text::tr("An army takes losses")},
                                         {"breaks", Text::tr("An army breaks")},
                                         {"enters", Text::tr("An army enters an area")},
                                         {"arrives", Text::tr("An army arrives")},
                                         {"formed", Text::tr("Its team has formed up")},
                                         {"falls", Text::tr("A building falls")}}}),
        field(&Order::whenArmy, {.key = "whenArmy",
                                 .label = Text::tr("Which army"),
                                 .help = Text::tr("The army that the order watches."),
                                 .whenUnset = Text::tr("This army"),
                                 .appliesTo = waitsFor(Contact, Losses, Breaks, Enters, Arrives)}),
        field(&Order::whenArea, {.key = "whenArea",
                                 .label = Text::tr("Which area"),
                                 .help = Text::tr("The area that any of the army's units enters."),
                                 .whenUnset = Text::tr("None"),
                                 .appliesTo = waitsFor(Enters)}),
        field(&Order::whenBuilding, {.key = "whenBuilding",
                                     .label = Text::tr("Which building"),
                                     .help = Text::tr("The building that loses half of its parts."),
                                     .whenUnset = Text::tr("None"),
                                     .appliesTo = waitsFor(Falls)}),
        field(&Order::losses,
              {.key = "losses",
               .label = Text::tr("At losses"),
               .help = Text::tr("The share of the army that must be dead. A rout that has this "
                                "field waits for losses unless it is told otherwise."),
               .range = {0, 1},
               .step = 0.05,
               .appliesTo = waitsFor(Losses)}),
        field(&Order::delay,
              {.key = "delay",
               .label = Text::tr("Then wait"),
               .help = Text::tr("How long after the condition the order starts."),
               .unit = Text::tr("s"),
               .range = {0, limits::frames},
               .step = 0.5,
               .appliesTo = waitsFor(Contact, Losses, Breaks, Enters, Arrives, Formed, Falls)})};
}

QString triggerWord(const Order& order) {
    switch (order.condition()) {
    case Condition::Time: break;
    case Condition::Contact: return Text::tr("on contact");
    case Condition::Losses: return Text::tr("at %1% lost").arg(qRound(*order.losses * 100));
    case Condition::Breaks: return Text::tr("on a rout");
    case Condition::Enters: return Text::tr("on entry");
    case Condition::Arrives: return Text::tr("on arrival");
    case Condition::Formed: return Text::tr("once formed");
    case Condition::Falls: return Text::tr("on collapse");
    }
    return {};
}

QString textWithTrigger(const Order& order) {
    const QString text = (order.type().caption(order) + ' ' + conditionText(order)).trimmed();
    return order.hasTrigger() && *order.delay > 0
               ? Text::tr("%1, after %2 s").arg(text, numberText(*order.delay))
               : text;
}

const Record* subjectOf(const Order& order, const Placement& army, const Record& project) {
    if (!order.hasTrigger()) {
        return nullptr;
    }
    if (order.condition() == Condition::Falls) {
        return order.whenBuilding->in(project);
    }
    return order.whenArmy->name.isEmpty() || order.condition() == Condition::Formed
               ? &army
               : order.whenArmy->in(project);
}

} // namespace sandtable
