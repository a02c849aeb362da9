#pragma once

#include "editors/common/view/gizmos.h"
#include "model/core/record_tree.h"
#include "viewport/picking.h"

namespace sandtable::editors {

/// Makes a dot on the ground that edits `record`. `change` receives the record, and the point on
/// the ground to which the dot has been dragged.
template <class R, class Change>
Gizmo groundDot(const QString& name, const R& record, const Heightfield& ground, glm::vec2 at,
                viewport::Overlay::Marker grip, Change change) {
    grip.at = ground.surfaceAt(at);
    return {name,
            grip,
            {},
            [ground, id = record.id, change](Project& project, const viewport::Ray&,
                                             const viewport::Ray& now) {
                if (const std::optional<glm::vec2> to = viewport::pickSpotOrEdge(ground, now)) {
                    changeRecord(project, id,
                                 [&](Record& edited) { change(static_cast<R&>(edited), *to); });
                }
            },
            record.id};
}

} // namespace sandtable::editors
