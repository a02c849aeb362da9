#pragma once

#include "model/geometry/slicing.h"
#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part_models.h"
#include "model/structures/shape.h"

namespace sandtable {

/// A body in pieces, which are named by their keys and none of which is empty.
struct Fracture {
    std::vector<Shape::Piece> pieces;
    std::map<QString, QString> merged; ///< For each key that has gone, the one that took it in.
    QString sites;                     ///< See `CutPlan`.
    QStringList warnings;
};

/// `goesOn` hears the share that is done, and returns false to have the rest left out.
Result<Fracture> fracture(const PartModel& body, const CutPlan& plan, Caps& caps,
                          const std::function<bool(double)>& goesOn);

/// Of the piece that a node gives when it is kept whole, or is one of the separate meshes.
QString keyOfNode(const QString& name);

/// The corners of the outline's hull as it is seen along the breach, in order. None if it has no
/// area.
SANDTABLE_API std::vector<glm::dvec3> hullOf(const Breach& breach);

} // namespace sandtable
