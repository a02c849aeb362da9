#pragma once

#include "model/geometry/slicing.h"
#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part_models.h"
#include "model/structures/shape.h"

namespace sandtable {

/// A model broken into pieces. Each piece is named by its key, and none is empty.
struct Fracture {
    std::vector<Shape::Piece> pieces;
    /// Maps the key of each merged piece to the key of the piece that it joined.
    std::map<QString, QString> merged;
    QString sites; ///< See `CutPlan::sites`.
    QStringList warnings;
};

/// Breaks a model into pieces by the plan. `progress` is told the fraction that is done, and
/// returns false to have the remaining pieces left out.
Result<Fracture> fracture(const PartModel& partModel, const CutPlan& plan, Caps& caps,
                          const std::function<bool(double)>& progress);

/// Returns the key of the piece that a node gives when it is kept whole or is a separate mesh.
QString keyOfNode(const QString& name);

/// Returns the corners of the outline's convex hull, as seen along the breach, in order. Empty if
/// the hull has no area.
SANDTABLE_API std::vector<glm::dvec3> hullOf(const Breach& breach);

} // namespace sandtable
