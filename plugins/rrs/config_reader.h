#pragma once

#include "model/curves/curve.h"
#include "plugins/rrs/markup.h"

// Reads the XML file of one animation.
namespace sandtable::rrs {

/// Returns the section that a curve's record represents, which is the first editable one, or null.
const Element* ownSection(const Element& root);

/// Returns a curve with the file's plain values (see `plainValue`) and the file as its original.
/// This never fails: a file that cannot be edited gives a curve of type `Other`.
std::shared_ptr<Curve> importCurve(const QString& name, const QByteArray& bytes);

/// Returns what the engine would read from the curve's exported file: a curve for each section that
/// the engine uses, with the record's own section first. The curves and their points keep the
/// records' ids.
std::vector<Curve> curvesAsRead(const Curve& curve, Engine engine);

} // namespace sandtable::rrs
