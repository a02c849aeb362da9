#pragma once

#include "model/curves/curve_set.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// A name as one step of a path, which cannot lead out of its folder.
QString fileNameFor(QString name);

/// The sets that a job asks for, of which there must be some.
Result<std::vector<const CurveSet*>> chosenSets(const ExportJob& job);

/// Writes `<curve>.xml` for each curve.
Status writeSet(const CurveSet& set, const QString& folder, OutputFiles& output);

/// Writes `<set>/<curve>.xml` for each curve.
Status exportSets(const ExportJob& job, OutputFiles& output);

/// The same files, in the set's own folder.
Result<std::vector<Rewrite>> rewritesOf(const Record& record);

} // namespace sandtable::rrs
