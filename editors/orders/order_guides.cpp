#include "editors/orders/order_guides.h"

#include "editors/common/record_actions.h"
#include "editors/orders/ground_dot.h"
#include "editors/placement/army_outline.h"
#include "model/core/frame_time.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/placement/shape.h"
#include "model/placement/timeline_edits.h"
#include "model/simulation/command/army_orders.h"
#include "model/simulation/formation/formation.h"
#include "viewport/picking.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 withdrawalColor(1, 0.6, 0.85);
constexpr glm::vec3 problemColor(1, 0.3, 0.25);

glm::vec3 colorOf(const Order& order) {
    return *order.kind == OrderKind::Retreat || *order.kind == OrderKind::Rout ? withdrawalColor
                                                                               : orderColor;
}

/// Returns the sampled past frame just before frame `number`, or the displayed frame if `number` is
/// later than that.
const Frame& frameBefore(const BattleFrame& battleFrame, int number) {
    const auto after = std::ranges::lower_bound(battleFrame.past, number, {}, &Frame::number);
    if (number > battleFrame.frame->number || battleFrame.past.empty()) {
        return *battleFrame.frame;
    }
    return after == battleFrame.past.begin() ? **after : **std::prev(after);
}

/// Returns the army's centroid just before `frame`, or its layout's middle if it is not in the
/// battle.
glm::vec2 armyCentreAt(const BattleFrame& battleFrame, const Placement& army, int frame) {
    const std::optional<ArmyNumber> armyNumber = battleFrame.battle->armyOf(army.id);
    return armyNumber
               ? centroidOf(*battleFrame.battle, frameBefore(battleFrame, frame), *armyNumber)
               : middleOf(army);
}

/// Returns the frame on which the order starts. An order that is still waiting for its trigger
/// counts as starting just after the displayed frame.
int startFrameOf(const Workbench& bench, const Order& order) {
    if (!order.hasTrigger()) {
        return frameAtTime(*order.time, *bench.project().fps);
    }
    const Events& events = bench.live.events();
    const auto start = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::Order && event.record == order.id;
    });
    const int next = bench.live.battleFrame().frame->number + 1;
    return start == events.end() ? next : std::min(next, start->frame);
}

float headingOfOrder(const Workbench& bench, const Placement& army, const Order& order) {
    const BattleFrame& battleFrame = bench.live.battleFrame();
    const std::optional<ArmyNumber> armyNumber = battleFrame.battle->armyOf(army.id);
    if (!order.heading.isSet() && *order.kind == OrderKind::Rout && armyNumber) {
        return routHeadingOf(*battleFrame.battle,
                             frameBefore(battleFrame, startFrameOf(bench, order)), *armyNumber);
    }
    return static_cast<float>(order.heading.isSet() ? *order.heading : *army.heading);
}

/// Returns the points from `start` to wherever the order leads. A Hold order has only the first.
std::vector<glm::vec2> courseFrom(glm::vec2 start, const Workbench& bench, const Placement& army,
                                  const Order& order) {
    std::vector<glm::vec2> course{start};
    if (order.hasHeading()) {

        const float length = std::max(12.0F, glm::length(boundsOnGround(army).size()) / 2);
        course.push_back(course.front() + directionOf(headingOfOrder(bench, army, order)) * length);
    } else if (order.hasPath()) {
        for (const Waypoint* waypoint : order.all<Waypoint>()) {
            course.push_back(waypoint->point());
        }
    }
    const Placement* target = order.target->in(bench.project());
    if (order.hasTarget() && target) {
        course.push_back(
            armyCentreAt(bench.live.battleFrame(), *target, bench.playhead.frame() + 1));
    } else if (*order.kind == OrderKind::Retreat && course.size() == 1) {
        course.push_back(middleOf(army));
    } else if (const Area* area = order.area->in(bench.project());
               area && *order.kind == OrderKind::Shoot) {
        course.push_back(area->circle().centre);
    } else if (const Building* building = order.building->in(bench.project());
               building && *order.kind == OrderKind::Bombard) {
        course.push_back(building->point());
    }
    return course;
}

std::vector<glm::vec2> courseOf(const Workbench& bench, const Placement& army, const Order& order) {
    return courseFrom(orderStartPoint(bench, army, order), bench, army, order);
}

/// Returns the orders that get guides. Of a long list, they are those in focus and then those
/// nearest to the playhead, since more could not be told apart.
std::vector<const Order*> ordersWithGuides(const Workbench& bench, const Placement& army) {
    constexpr std::size_t most = 16;
    std::vector<const Order*> orders = army.all<Order>();
    if (orders.size() > most) {
        const std::vector<const Order*> listed = bench.inFocus<Order>();
        const std::set<const Order*> inFocus(listed.begin(), listed.end());
        const double now = bench.playhead.frame() / *bench.project().fps;
        std::ranges::partial_sort(orders, orders.begin() + most, {}, [&](const Order* order) {
            return std::tuple(!inFocus.contains(order), std::abs(*order->time - now), order->id);
        });
        orders.resize(most);
    }
    return orders;
}

std::vector<glm::vec2> arrowhead(glm::vec2 from, glm::vec2 tip) {
    const float back = headingOf(from - tip);
    const float size = std::min(4.0F, glm::distance(from, tip) / 3);
    return {tip + directionOf(back - 28) * size, tip, tip + directionOf(back + 28) * size};
}

/// Returns the two ends of the front on which the order forms an army in ranks, if it gives one.
std::optional<std::array<glm::vec2, 2>> frontOf(const Workbench& bench, const Placement& army,
                                                const Order& order) {
    const Battle& battle = *bench.live.battleFrame().battle;
    const std::optional<ArmyNumber> number = battle.armyOf(army.id);
    const std::vector<const Waypoint*> path = order.all<Waypoint>();
    if (!number || !order.hasPath() || path.empty() || !order.shape.isSet() ||
        !order.facing.isSet()) {
        return std::nullopt;
    }
    const RankLayout& layout = battle.armies[*number].layout;
    const float width =
        order.frontage.isSet()
            ? toFloat(order.frontage)
            : layout.widthOf(layout.filesFor(*order.shape, battle.armies[*number].count));
    const Axes axes{path.back()->point(), directionOf(toFloat(order.facing))};
    return std::array{axes.toWorld({-width / 2, 0}), axes.toWorld({width / 2, 0})};
}

void setFront(Order& order, const std::array<glm::vec2, 2>& ends) {
    const glm::vec2 along = ends[1] - ends[0];
    order.facing.set(std::round(headingOf({-along.y, along.x})) + 0.0);
    if (*order.shape == FormationShape::Line || *order.shape == FormationShape::Column) {
        order.frontage.set(std::max(1.0F, std::round(glm::length(along))));
    }
    changeRecord(order, order.all<Waypoint>().back()->id, [&](Record& waypoint) {
        static_cast<Waypoint&>(waypoint).moveTo((ends[0] + ends[1]) / 2.0F);
    });
}

/// Collects the gizmos of orders.
class GizmoMaker {
public:
    GizmoMaker(const Workbench& bench, const ToolSettings& settings)
        : m_bench(bench), m_ground(bench.live.battleFrame().battle->ground), m_settings(settings) {}

    void addFor(const Placement& army, const Order& order) {
        const std::vector<glm::vec2> course = courseOf(m_bench, army, order);
        if (order.hasHeading()) {
            add<Order>(
                Text::tr("Turn Order"), order, course.back(), {{}, colorOf(order)},
                [origin = course.front(), settings = m_settings](Order& edited, glm::vec2 to) {
                    edited.heading.set(
                        hundredths(std::round(settings.snapped(headingOf(to - origin), 15))));
                });
        }
        if (const auto ends = frontOf(m_bench, army, order)) {
            addFrontEnds(order, *ends);
        }
        const auto waypoints =
            order.hasPath() ? order.all<Waypoint>() : std::vector<const Waypoint*>();
        for (int index = 0; index < std::ssize(waypoints); ++index) {
            const Waypoint& waypoint = *waypoints[index];
            add<Waypoint>(Text::tr("Move Waypoint"), waypoint, waypoint.point(),
                          {{}, dotColorOf(order, waypoint)},
                          [settings = m_settings](Waypoint& edited, glm::vec2 to) {
                              edited.moveTo(settings.snapped(to));
                          });
            add<Order>(Text::tr("Add Waypoint"), order, (course[index] + waypoint.point()) / 2.0F,
                       {.at = {},
                        .color = colorOf(order),
                        .size = std::max(0.01F, glm::distance(course[index], waypoint.point())),
                        .pixels = 7},
                       [index, settings = m_settings](Order& edited, glm::vec2 to) {
                           insertWaypoint(edited, settings.snapped(to), index);
                       });
        }
    }

    std::vector<Gizmo> gizmos;

private:
    [[nodiscard]] glm::vec3 dotColorOf(const Order& order, const Waypoint& waypoint) const {
        return std::ranges::count(m_bench.problems(), waypoint.id, &Diagnostic::record) > 0
                   ? problemColor
               : m_bench.selection.contains(waypoint.id) ? viewport::selectionColor
                                                         : colorOf(order);
    }

    /// Adds a dot at each end of the order's front. Dragging one leaves the other where it is.
    void addFrontEnds(const Order& order, const std::array<glm::vec2, 2>& ends) {
        for (const int end : {0, 1}) {
            add<Order>(Text::tr("Move Front"), order, ends[end], {{}, orderColor},
                       [ends, end, settings = m_settings](Order& edited, glm::vec2 to) {
                           std::array moved = ends;
                           moved[end] = settings.snapped(to);
                           setFront(edited, moved);
                       });
        }
    }

    template <class R, class Change>
    void add(const QString& name, const R& record, glm::vec2 at,
             const viewport::Overlay::Marker& grip, Change change) {
        gizmos.push_back(groundDot(name, record, m_ground, at, grip, change));
    }

    const Workbench& m_bench;
    const Heightfield& m_ground;
    const ToolSettings& m_settings;
};

} // namespace

glm::vec2 orderStartPoint(const Workbench& bench, const Placement& army, const Order& order) {
    const BattleFrame& battleFrame = bench.live.battleFrame();
    int start = startFrameOf(bench, order);
    const auto isAhead = [&](const Order& each) {
        return start > battleFrame.frame->number && !each.hasTrigger();
    };
    const std::vector<const Order*> orders =
        isAhead(order) ? inOrderOfTime<Order>(army) : std::vector<const Order*>();
    const auto own = std::ranges::find(orders, order.id, &Record::id);
    for (auto place = std::make_reverse_iterator(own); place != orders.rend(); ++place) {
        const Order* earlier = *place;
        if (!earlier->hasPath()) {
            continue;
        }
        // Where an order with a path ends does not depend on where it starts.
        if (const std::vector<glm::vec2> course = courseFrom({}, bench, army, *earlier);
            course.size() > 1) {
            return course.back();
        }
        start = startFrameOf(bench, *earlier);
        if (!isAhead(*earlier)) {
            break;
        }
    }
    return armyCentreAt(battleFrame, army, start);
}

std::vector<const Placement*> armiesWithGuides(const Workbench& bench) {
    constexpr std::size_t most = 100;
    std::vector<const Placement*> armies = bench.inFocus<Placement>();
    armies.resize(std::min(most, armies.size()));
    return armies;
}

void drawOrders(const Workbench& bench, const Placement& army, viewport::Overlay& overlay) {
    const Heightfield& ground = bench.live.battleFrame().battle->ground;
    for (const Order* order : ordersWithGuides(bench, army)) {
        const std::vector<glm::vec2> course = courseOf(bench, army, *order);
        if (course.size() < 2) {
            continue;
        }
        const bool isInFocus = bench.selection.contains(order->id) ||
                               std::ranges::any_of(order->children, [&](const RecordPtr& child) {
                                   return bench.selection.contains(child->id);
                               });
        const viewport::Pen pen{colorOf(*order), isInFocus ? 2.4F : 1.4F, 1, true};
        overlay.addPath(draped(course, ground), pen);
        overlay.addPath(draped(arrowhead(course[course.size() - 2], course.back()), ground), pen);
        if (const auto ends = frontOf(bench, army, *order)) {
            const glm::vec2 middle = ((*ends)[0] + (*ends)[1]) / 2.0F;
            const glm::vec2 tip = middle + directionOf(toFloat(order->facing)) * 6.0F;
            overlay.addPath(draped({(*ends)[0], (*ends)[1]}, ground), pen);
            overlay.addPath(draped(arrowhead(middle, tip), ground), pen);
        }
        const QString time = order->hasTrigger() ? QString() : timeText(*order->time);
        const QString label = QString("  %1 %2").arg(displayName(*order), time);
        // Armies that were given an order together share one label.
        if (std::ranges::count(overlay.markers, label, &viewport::Overlay::Marker::text) == 0) {
            overlay.markers.push_back({.at = ground.surfaceAt(course.back()),
                                       .color = pen.color,
                                       .text = label,
                                       .pixels = 0});
        }
    }
}

std::vector<Gizmo> orderGizmos(const Workbench& bench, const ToolSettings& settings) {
    GizmoMaker maker(bench, settings);
    for (const Placement* army : armiesWithGuides(bench)) {
        for (const Order* order : ordersWithGuides(bench, *army)) {
            if (!*army->locked) {
                maker.addFor(*army, *order);
            }
        }
    }
    return maker.gizmos;
}

} // namespace sandtable::editors
