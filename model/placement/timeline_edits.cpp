#include "model/placement/timeline_edits.h"

#include "model/core/frame_time.h"
#include "model/core/record_tree.h"

namespace sandtable {

void giveOrder(Placement& army, const Order& order, double fps) {
    std::erase_if(army.children, [&](const RecordPtr& child) {
        const auto* other = dynamic_cast<const Order*>(child.get());
        return other && !other->hasTrigger() && !order.hasTrigger() &&
               frameAtTime(*other->time, fps) == frameAtTime(*order.time, fps);
    });
    army.children.push_back(order.clone());
}

void insertWaypoint(Order& order, glm::vec2 point, std::optional<int> before) {
    const auto added = std::make_shared<Waypoint>();
    added->moveTo(point);
    const Record* next = before ? order.all<Waypoint>().at(*before) : nullptr;
    order.children.insert(std::ranges::find(order.children, next, &RecordPtr::get), added);
}

const ArmyKey* keyAt(const Placement& army, std::optional<int> soldier, int frame, double fps) {
    const ArmyKey* last = nullptr; // Among keys on one frame, the last wins.
    for (const ArmyKey* key : inOrderOfTime<ArmyKey>(army)) {
        last = key->soldierIndex() == soldier && frameAtTime(*key->time, fps) == frame ? key : last;
    }
    return last;
}

RecordId changeKey(Placement& army, std::optional<int> soldier, int frame, double fps,
                   const std::function<void(ArmyKey&)>& change) {
    if (!keyAt(army, soldier, frame, fps)) {
        const auto key = std::make_shared<ArmyKey>();
        key->time.set(timeOfFrame(frame, fps));
        if (soldier) {
            key->soldier.set(*soldier);
        }
        army.children.push_back(key);
    }
    const RecordId id = keyAt(army, soldier, frame, fps)->id;
    changeRecord(army, id, [&](Record& key) { change(static_cast<ArmyKey&>(key)); });
    return id;
}

} // namespace sandtable
