#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

enum class EventKind { Death, Collapse, Order, Sound, Morale, Trigger };

/// Something that happened in the battle. Occurrences of one kind in one army or building on one
/// frame are merged into one event.
struct Event {
    EventKind kind = EventKind::Death;
    int frame = 0;
    glm::vec3 place{0};               ///< Where the first occurrence was.
    RecordId record = RecordId::None; ///< The placement, the building or the order.
    UnitNumber unit = noUnit;         ///< The first unit that died or made the sound.
    int count = 1;
    QString detail{};     ///< The parts' names, or the sound's.
    MoraleState morale{}; ///< Only for a change of morale: the new status, and its causes.

    bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

/// Names the greatest causes of stress, the greatest first, as in "losses, a threatened flank".
SANDTABLE_API QString causesText(const Stress& stress);

/// Appends the events that happen on this frame. The sounds come last.
SANDTABLE_API void addEvents(const Battle& battle, const Frame& frame, Events& events);

/// Appends only the sounds that chains make on this frame.
void addSoundEvents(const Battle& battle, const Frame& frame, Events& events);

/// Returns the events with those sounds in place of their own. Both must be in order of time.
Events withSounds(const Events& events, const Events& sounds);

} // namespace sandtable
