#include "editors/timeline/lanes.h"

#include "editors/common/record_actions.h"
#include "model/cameras/camera.h"
#include "model/core/frame_time.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"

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

std::vector<Items> rowsOf(const Placement& army, const Project& project) {
    std::vector<Items> rows(1);
    for (const Order* order : inOrderOfTime<Order>(army)) {
        Items& row = order->awaitsLosses() ? rows.emplace_back() : rows.front();
        LaneItem item = itemOf(*order, project);
        item.shape = LaneItem::Shape::Bar;
        item.endFrame = *project.frames;
        if (!row.empty()) {
            row.back().endFrame = item.frame;
        }
        row.push_back(item);
    }
    rows.push_back(keysOf<ArmyKey>(army, project));
    std::erase_if(rows, [](const Items& row) { return row.empty(); });
    return rows;
}

} // namespace

std::vector<Lane> lanesOf(const Workbench& bench) {
    const Project& project = bench.project();
    std::vector<Lane> lanes;
    for (const Placement* army : project.all<Placement>()) {
        std::vector<Items> rows = rowsOf(*army, project);
        if (rows.empty() && bench.selection.contains(army->id)) {
            rows.emplace_back();
        }
        const Team* team = army->team->in(project);
        for (Items& row : rows) {
            for (LaneItem& item : row) {
                item.color = team ? *team->color : QColor();
            }
            lanes.push_back({.name = &row == &rows.front() ? displayName(*army) : QString(),
                             .owner = army->id,
                             .items = std::move(row)});
        }
    }
    for (const Camera* camera : project.all<Camera>()) {
        lanes.push_back({.name = displayName(*camera),
                         .owner = camera->id,
                         .items = keysOf<CameraKey>(*camera, project)});
    }
    return lanes;
}

} // namespace sandtable::editors
