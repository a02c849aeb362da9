#pragma once

#include "model/core/timed.h"
#include "model/placement/area.h"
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
    Setting<double> heading{0}; ///< Unset means the army's heading, or for a rout the way back.
    Setting<Reference<Placement>> target;
    Setting<Reference<Building>> building;
    Setting<QString> part; ///< The name of the part's slot.
    Setting<Reference<Area>> area;
    Setting<bool> holdFire{false};

    Setting<FormationShape> shape{FormationShape::Line}; ///< If unset, the army keeps its shape.
    Setting<double> frontage{30};
    Setting<double> facing{0};

    Setting<Condition> when{Condition::Time};
    Setting<Reference<Placement>> whenArmy; ///< Unset means the order's own army.
    Setting<Reference<Area>> whenArea;
    Setting<Reference<Building>> whenBuilding;
    Setting<double> losses{0.3};
    Setting<double> delay{0};

    /// Whether this kind of order uses waypoints.
    [[nodiscard]] bool hasPath() const;
    /// Whether this kind of order uses a heading.
    [[nodiscard]] bool hasHeading() const;

    /// Whether this kind of order is aimed at an army.
    [[nodiscard]] bool hasTarget() const;

    /// Whether the army would otherwise shoot at whom it likes under this kind of order.
    [[nodiscard]] bool canHoldFire() const;

    /// What the order waits for. A rout that has `losses` waits for them without being told to.
    [[nodiscard]] Condition condition() const {
        return !when.isSet() && *kind == OrderKind::Rout && losses.isSet() ? Condition::Losses
                                                                           : *when;
    }
    /// Whether the order waits for anything but its time.
    [[nodiscard]] bool hasTrigger() const { return condition() != Condition::Time; }
};

} // namespace sandtable
