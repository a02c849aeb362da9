#pragma once

#include "model/core/timed.h"
#include "model/placement/order_kind.h"
#include "model/platform/export.h"
#include "model/structures/building.h"

#include <glm/vec2.hpp>

namespace sandtable {

struct Placement;

/// The key and the label of each kind, in the order of the enumerators.
SANDTABLE_API const std::vector<Choice>& orderKindChoices();

inline const Choice& describe(OrderKind kind) {
    return orderKindChoices()[static_cast<std::size_t>(kind)];
}

/// A point on the ground that an order leads to.
struct SANDTABLE_API Waypoint : RecordOf<Waypoint> {
    static const RecordType& recordType();

    Setting<double> x{0};
    Setting<double> z{0};

    [[nodiscard]] glm::vec2 point() const { return {*x, *z}; }
    /// Sets the position, rounded to the centimetre.
    void moveTo(glm::vec2 point);
};

/// What an army does from a time until its next order. Its children are `Waypoint`s.
struct SANDTABLE_API Order : RecordOf<Order>, Timed {
    static const RecordType& recordType();

    Setting<OrderKind> kind{OrderKind::Hold};
    Setting<double> losses{0.3}; ///< If unset, a rout starts at its time.
    Setting<double> heading{0};  ///< Unset means the army's heading, or for a rout the way back.
    Setting<Reference<Placement>> target;
    Setting<Reference<Building>> building;
    Setting<QString> part; ///< The name of the part's slot.

    /// Whether this kind of order uses waypoints.
    [[nodiscard]] bool hasPath() const;
    /// Whether this kind of order uses a heading.
    [[nodiscard]] bool hasHeading() const;

    /// Whether the order is a rout that waits for losses.
    [[nodiscard]] bool awaitsLosses() const { return *kind == OrderKind::Rout && losses.isSet(); }
};

} // namespace sandtable
