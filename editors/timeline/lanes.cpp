#include "editors/timeline/lanes.h"

#include "editors/common/record_actions.h"
#include "editors/timeline/event_texts.h"
#include "model/cameras/film.h"
#include "model/core/frame_time.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/placement/trigger.h"

namespace sandtable::editors {
namespace {

using Items = std::vector<LaneItem>;

/// Returns a diamond for an order or a key. One past the end is dragged from the last frame.
template <class R> LaneItem itemOf(const R& record, const Project& project) {
    return {.frame = std::min(*project.frames, frameAtTime(*record.time, *project.fps)),
            .record = record.id,
            .label = displayName(record) + "  " + timeText(*record.time)};
}

template <class Key> Items keysOf(const Record& owner, const Project& project) {
    Items items;
    for (const Key* key : inOrderOfTime<Key>(owner)) {
        items.push_back(itemOf(*key, project));
    }
    return items;
}

/// What has happened in the battle so far to orders, armies and buildings.
class EventIndex {
public:
    explicit EventIndex(const Workbench& bench)
        : isComplete(std::ssize(bench.live.history()) > *bench.project().frames) {
        for (const Event& event : bench.live.events()) {
            if (event.kind != EventKind::Death && event.kind != EventKind::Sound) {
                m_events[{event.record, event.kind}].push_back(&event);
            }
        }
    }

    [[nodiscard]] std::vector<const Event*> of(const Record& record, EventKind kind) const {
        const auto found = m_events.find({record.id, kind});
        return found == m_events.end() ? std::vector<const Event*>() : found->second;
    }

    [[nodiscard]] std::optional<int> frameOf(const Order& order, EventKind kind) const {
        const std::vector<const Event*> events = of(order, kind);
        return events.empty() ? std::nullopt : std::optional(events.front()->frame);
    }

    bool isComplete; ///< The battle has been simulated to its end.

private:
    std::map<std::pair<RecordId, EventKind>, std::vector<const Event*>> m_events;
};

/// The wait for an order's trigger, and a bar from wherever the order then started.
Items triggerRowOf(const Order& order, const Placement& army, const Project& project,
                   const EventIndex& eventIndex) {
    const std::optional<int> firedOn = eventIndex.frameOf(order, EventKind::Trigger);
    const Record* subject = subjectOf(order, army, project);
    LaneItem wait = itemOf(order, project);
    wait.shape = LaneItem::Shape::Wait;
    wait.endFrame = firedOn.value_or(*project.frames);
    wait.label = firedOn || !eventIndex.isComplete
                     ? textWithTrigger(order)
                     : Text::tr("%1 (never fired)").arg(textWithTrigger(order));
    wait.cause = firedOn && subject && subject != &army ? subject->id : RecordId::None;
    Items row{wait};
    if (const std::optional<int> start = eventIndex.frameOf(order, EventKind::Order)) {
        row.push_back({.shape = LaneItem::Shape::Bar,
                       .frame = *start,
                       .endFrame = *project.frames,
                       .record = order.id,
                       .label = timeText(*start / *project.fps) + "  " + textWithTrigger(order)});
    }
    return row;
}

/// A block for each spell in which the army wavers or is broken.
Items moraleRowOf(const Placement& army, const Project& project, const EventIndex& eventIndex) {
    const std::vector<const Event*> events = eventIndex.of(army, EventKind::Morale);
    Items row;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = *events[index];
        if (event.morale.status != MoraleStatus::Steady) {
            QColor color = colorOf(EventKind::Morale);
            color.setAlpha(event.morale.status == MoraleStatus::Broken ? 130 : 50);
            row.push_back(
                {.shape = LaneItem::Shape::Block,
                 .frame = event.frame,
                 .endFrame = index + 1 < events.size() ? events[index + 1]->frame : *project.frames,
                 .label = moraleText(event.morale),
                 .color = color});
        }
    }
    return row;
}

/// A bar lasts until the next one starts, in whichever row.
void endEachAtTheNext(std::vector<Items>& rows, int lastFrame) {
    std::vector<LaneItem*> bars;
    for (Items& row : rows) {
        for (LaneItem& item : row) {
            bars.insert(bars.end(), item.shape == LaneItem::Shape::Bar ? 1 : 0, &item);
        }
    }
    std::ranges::stable_sort(bars, {}, &LaneItem::frame);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        bars[index]->endFrame = index + 1 < bars.size() ? bars[index + 1]->frame : lastFrame;
    }
}

Items timedOrdersOf(const Record& army, const Project& project) {
    Items items;
    for (const Order* order : inOrderOfTime<Order>(army)) {
        if (!order->hasTrigger()) {
            items.emplace_back(itemOf(*order, project)).shape = LaneItem::Shape::Bar;
        }
    }
    return items;
}

std::vector<Items> rowsOf(const Placement& army, const Items& timedOrders, const Items& keys,
                          const Project& project, const EventIndex& eventIndex) {
    std::vector<Items> rows{timedOrders};
    for (const Order* order : inOrderOfTime<Order>(army)) {
        if (order->hasTrigger()) {
            rows.push_back(triggerRowOf(*order, army, project, eventIndex));
        }
    }
    endEachAtTheNext(rows, *project.frames);
    rows.push_back(keys);
    rows.push_back(moraleRowOf(army, project, eventIndex));
    std::erase_if(rows, [](const Items& row) { return row.empty(); });
    return rows;
}

void addLanes(const Placement& army, std::vector<Items> rows, const Project& project,
              std::vector<Lane>& lanes) {
    const Team* team = army.team->in(project);
    for (Items& row : rows) {
        for (LaneItem& item : row) {
            item.color = team && !item.color.isValid() ? *team->color : item.color;
        }
        lanes.push_back({.name = &row == &rows.front() ? displayName(army) : QString(),
                         .owner = army.id,
                         .items = std::move(row)});
    }
}

std::set<const Record*> subjectsOfTriggers(const Project& project) {
    std::set<const Record*> subjects;
    for (const Placement* army : project.all<Placement>()) {
        for (const Order* order : army->all<Order>()) {
            subjects.insert(subjectOf(*order, *army, project));
        }
    }
    return subjects;
}

Lane laneOf(const Building& building, const EventIndex& eventIndex) {
    Lane lane{.name = displayName(building), .owner = building.id};
    for (const Event* collapse : eventIndex.of(building, EventKind::Collapse)) {
        lane.items.push_back({.frame = collapse->frame, .color = colorOf(collapse->kind)});
    }
    return lane;
}

Lane laneOfShots(const Project& project) {
    std::vector<Items> rows{keysOf<FilmShot>(project.film(), project)};
    for (LaneItem& item : rows.front()) {
        item.shape = LaneItem::Shape::Bar;
    }
    endEachAtTheNext(rows, *project.frames);
    return {.name = Text::tr("Shots"), .owner = project.film().id, .items = rows.front()};
}

} // namespace

const BattleLanes::OwnItems& BattleLanes::ownItemsOf(const RecordPtr& owner,
                                                     const Project& project) {
    OwnItems& items = m_items[owner->id];
    if (items.owner != owner) {
        items =
            &owner->type() == &Camera::recordType()
                ? OwnItems{owner, {}, keysOf<CameraKey>(*owner, project)}
                : OwnItems{owner, timedOrdersOf(*owner, project), keysOf<ArmyKey>(*owner, project)};
    }
    return items;
}

std::vector<Lane> BattleLanes::update(const Workbench& bench) {
    const Project& project = bench.project();
    const std::pair timing(*project.fps, *project.frames);
    const bool isRetimed = std::exchange(m_timing, timing) != timing;
    std::erase_if(
        m_items, [&](const auto& entry) { return isRetimed || !findRecord(project, entry.first); });

    const EventIndex eventIndex(bench);
    const std::set<const Record*> subjects = subjectsOfTriggers(project);
    std::vector<Lane> lanes;
    for (const RecordPtr& record : project.children) {
        if (&record->type() != &Placement::recordType()) {
            continue;
        }
        const auto* army = static_cast<const Placement*>(record.get());
        const OwnItems& own = ownItemsOf(record, project);
        std::vector<Items> rows = rowsOf(*army, own.orders, own.keys, project, eventIndex);
        if (rows.empty() && (bench.selection.contains(army->id) || subjects.contains(army))) {
            rows.emplace_back();
        }
        addLanes(*army, std::move(rows), project, lanes);
    }
    for (const Building* building : project.all<Building>()) {
        if (subjects.contains(building)) {
            lanes.push_back(laneOf(*building, eventIndex));
        }
    }
    if (!project.film().children.empty() || bench.selection.contains(project.film().id)) {
        lanes.push_back(laneOfShots(project));
    }
    for (const RecordPtr& record : project.children) {
        if (&record->type() == &Camera::recordType()) {
            lanes.push_back({.name = displayName(*record),
                             .owner = record->id,
                             .items = ownItemsOf(record, project).keys});
        }
    }
    return lanes;
}

} // namespace sandtable::editors
