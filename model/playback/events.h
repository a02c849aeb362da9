#pragma once

#include "model/battle/frame.h"

namespace sandtable {

enum class EventKind { Death, Collapse, Order, Sound };

/// Something that happened. Those of one kind and one army or building on one frame are one event.
struct Event {
    EventKind kind = EventKind::Death;
    int frame = 0;
    glm::vec3 place{0};               ///< Of the first of them.
    RecordId record = RecordId::None; ///< The placement, the building or the order.
    UnitNumber unit = noUnit;         ///< The first who died or sounded.
    int count = 1;
    QString detail{}; ///< The parts' names, or the sound's.

    bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

/// Adds those of this very frame.
void addEvents(const Battle& battle, const Frame& frame, Events& events);

} // namespace sandtable
