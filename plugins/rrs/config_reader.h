#pragma once

#include "model/curves/curve.h"
#include "plugins/rrs/markup.h"

// Reading one animation's file.
namespace sandtable::rrs {

/// The section that a curve's record stands for: the first that can be edited. Null if none.
const Element* ownSection(const Element& root);

/// A record with the file's plain values, and the file as its original. It never fails: what cannot
/// be edited is of type `Other`.
std::shared_ptr<Curve> importCurve(const QString& name, const QByteArray& bytes);

/// What the engine would make of the file that the curve exports as: a curve for each section that
/// it takes, the record's own first. They and their points keep the records' ids.
std::vector<Curve> curvesAsRead(const Curve& curve, Engine engine);

} // namespace sandtable::rrs
