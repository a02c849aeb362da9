#include "editors/orders/order_actions.h"

#include "editors/buildings/building_tools.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/frame_time.h"
#include "model/core/text.h"
#include "model/placement/timeline_edits.h"
#include "model/placement/trigger.h"

#include <QMenu>

namespace sandtable::editors {
namespace {

/// Changes each army in focus, and selects the records whose ids `change` returns.
void changeArmiesInFocus(Workbench& bench, const QString& name,
                         const std::function<RecordId(Placement&)>& change) {
    std::vector<RecordId> made;
    const std::vector<const Placement*> armies = bench.inFocus<Placement>();
    bench.document.transact(name, [&](Project& project) {
        for (const Placement* army : armies) {
            changeRecord(project, army->id, [&](Record& edited) {
                made.push_back(change(static_cast<Placement&>(edited)));
            });
        }
    });
    bench.selection.select(made);
}

void routAtLosses(Workbench& bench) {
    Order order;
    order.kind.set(OrderKind::Rout);
    order.losses.set(*order.losses);
    giveToSelection(bench, order);
}

void advanceOnceFormed(Workbench& bench) {
    Order order = orderAtPlayhead(bench, OrderKind::Advance);
    order.when.set(Condition::Formed);
    order.delay.set(5);
    giveToSelection(bench, order);
}

void holdFire(Workbench& bench) {
    Order order = orderAtPlayhead(bench, OrderKind::Hold);
    order.holdFire.set(true);
    giveToSelection(bench, order);
}

/// Activates a tool after selecting only the armies, so that it starts new orders instead of
/// extending selected ones.
void giveWithTool(Workbench& bench, const QString& tool) {
    std::vector<RecordId> armies;
    for (const Placement* army : bench.inFocus<Placement>()) {
        armies.push_back(army->id);
    }
    bench.selection.select(armies);
    emit bench.toolWanted(tool);
}

QList<QAction*> makeOrders(Workbench& bench) {
    const auto atOnce = [&bench](const char* id, const QString& text, OrderKind kind,
                                 const QString& help) {
        return makeAction(&bench, {id, text, id, {}, help},
                          [&bench, kind] { giveToSelection(bench, orderAtPlayhead(bench, kind)); });
    };
    const auto withTool = [&bench](const char* id, const QString& text, const QString& tool,
                                   const QString& help) {
        return makeAction(&bench, {id, text, id, {}, help},
                          [&bench, tool] { giveWithTool(bench, tool); });
    };
    const auto form = [&bench](const char* id, const QString& text, const QString& tool) {
        return makeAction(
            &bench, {id, text, "formUp", {}, Text::tr("March in ranks to a front that you drag")},
            [&bench, tool] { giveWithTool(bench, tool); });
    };
    return {
        atOnce("hold", Text::tr("&Hold"), OrderKind::Hold,
               Text::tr("Stand, and fight whoever comes in range")),
        makeAction(
            &bench,
            {"holdFire", Text::tr("Hol&d Fire"), "hold", {}, Text::tr("Stand, and do not shoot")},
            [&bench] { holdFire(bench); }),
        atOnce("advance", Text::tr("&Advance"), OrderKind::Advance,
               Text::tr("March ahead, and go after any enemy in sight")),
        withTool("follow", Text::tr("&Follow Waypoints…"), "drawPath",
                 Text::tr("March in formation along a path that you draw")),
        form("formLine", Text::tr("Form Li&ne…"), "drawLine"),
        form("formColumn", Text::tr("Form Colu&mn…"), "drawColumn"),
        form("formWedge", Text::tr("Form Wed&ge…"), "drawWedge"),
        form("formSquare", Text::tr("Form S&quare…"), "drawSquare"),
        makeAction(
            &bench,
            {"advanceOnceFormed",
             Text::tr("Ad&vance Once Formed"),
             "advance",
             {},
             Text::tr("Wait until every army of the team has reached its front, and then advance")},
            [&bench] { advanceOnceFormed(bench); }),
        withTool("charge", Text::tr("&Charge…"), "aimCharge",
                 Text::tr("Run at an enemy army or a point that you click")),
        withTool("shoot", Text::tr("&Shoot At…"), "aimShots",
                 Text::tr("Shoot at an enemy army or an area that you click")),
        withTool("bombard", Text::tr("&Bombard…"), "aimBombard",
                 Text::tr("Fire at a building or a part that you click")),
        atOnce("retreat", Text::tr("&Retreat"), OrderKind::Retreat,
               Text::tr("Run back to where it began, and hold there")),
        atOnce("rout", Text::tr("R&out"), OrderKind::Rout, Text::tr("Break, and flee for good")),
        makeAction(&bench,
                   {"routAtLosses",
                    Text::tr("Rout at &Losses"),
                    "rout",
                    {},
                    Text::tr("Break once a share of the army is dead")},
                   [&bench] { routAtLosses(bench); })};
}

void addKeys(Workbench& bench) {
    changeArmiesInFocus(bench, Text::tr("Add Key"), [&](Placement& army) {
        return changeKey(army, std::nullopt, bench.playhead.frame(), *bench.project().fps,
                         [](ArmyKey&) {});
    });
}

QString summaryOf(const Record& record) {
    const auto& order = static_cast<const Order&>(record);
    switch (*order.kind) {
    case OrderKind::Hold: return Text::tr("They stand, and fight whoever comes in range.");
    case OrderKind::Advance:
        return Text::tr("They march along the arrow, and go after any enemy in sight.");
    case OrderKind::Follow:
        return order.shape.isSet()
                   ? Text::tr("They march to the front, form up on it, and hold there.")
                   : Text::tr("They keep formation along the waypoints, stopping only for enemies "
                              "in range.");
    case OrderKind::Charge:
        return Text::tr("They run at their aim, stopping only for enemies in range.");
    case OrderKind::Retreat:
        return Text::tr(
            "They run to the last waypoint, or back to where they began, and hold there.");
    case OrderKind::Rout: return Text::tr("They flee along the arrow, and fight no more.");
    case OrderKind::Bombard:
        return Text::tr(
            "They close to their range and fire at it until it is down, and then hold.");
    case OrderKind::Shoot:
        return Text::tr("They close to their range, and spread their shots over their aim.");
    }
    return {};
}

} // namespace

OrderActions::OrderActions(Workbench& bench, QWidget* window)
    : orders(makeOrders(bench)),
      give(makeAction(&bench,
                      {"giveOrder",
                       Text::tr("Order"),
                       "order",
                       {},
                       Text::tr("Give the selected armies an order at the playhead")},
                      [] {})),
      addWaypoints(makeAction(&bench, {"addWaypoints", Text::tr("Add &Waypoints"), "waypoint"},
                              [&bench] { emit bench.toolWanted("drawPath"); })),
      key(makeAction(
          &bench,
          {"addKey",
           Text::tr("&Key"),
           "key",
           {},
           Text::tr(
               "Change the selected armies' team, speed, state and more from the playhead on")},
          [&bench] { addKeys(bench); })) {
    auto* menu = new QMenu(window);
    menu->setToolTipsVisible(true);
    menu->addActions(orders);
    give->setMenu(menu);

    const auto timeOf = [](const Record& record) {
        return timeText(*dynamic_cast<const Timed&>(record).time);
    };
    bench.toolsFor(Placement::recordType()).actions << give << key;
    RecordTools& tools = bench.toolsFor(Order::recordType());
    tools.actions << addWaypoints;
    tools.summary = summaryOf;
    tools.hint = [&bench](const Record& order, const Field& field) {
        const Building* building = static_cast<const Order&>(order).building->in(bench.project());
        return FieldHint{field.key == "part" ? partNamesOf(bench, building) : QStringList()};
    };
    tools.detail = [timeOf](const Record& order) {
        return static_cast<const Order&>(order).hasTrigger()
                   ? triggerWord(static_cast<const Order&>(order))
                   : timeOf(order);
    };
    bench.toolsFor(Area::recordType()).summary = [](const Record&) {
        return Text::tr("An order can wait for an army to enter this area, or shoot at it.");
    };
    bench.toolsFor(Waypoint::recordType()).actions << addWaypoints;
    bench.toolsFor(ArmyKey::recordType()).detail = timeOf;
    bench.toolsFor(ArmyKey::recordType()).summary = [](const Record&) {
        return Text::tr("Whatever is set here holds from its time on.");
    };

    bench.follow(&bench, [&bench, forArmies = orders + QList{give, key}, forPaths = addWaypoints] {
        for (QAction* action : forArmies) {
            action->setEnabled(!bench.inFocus<Placement>().empty());
        }
        forPaths->setEnabled(std::ranges::any_of(bench.inFocus<Order>(), &Order::hasPath));
    });
}

void giveToSelection(Workbench& bench, Order order) {
    changeArmiesInFocus(bench, Text::tr("Give Order"), [&](Placement& army) {
        order.id = freshRecordId();
        giveOrder(army, order, *bench.project().fps);
        return order.id;
    });
}

Order orderAtPlayhead(const Workbench& bench, OrderKind kind) {
    Order order;
    order.kind.set(kind);
    order.time.set(timeOfFrame(bench.playhead.frame(), *bench.project().fps));
    return order;
}

} // namespace sandtable::editors
