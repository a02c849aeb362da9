#pragma once

#include "model/curves/curve_set.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// The sets that a job asks for, of which there must be some.
Result<std::vector<const CurveSet*>> chosenSets(const ExportJob& job);

/// Writes `<curve>.xml` for each curve that the job asks for. Where that is the whole set, it
/// removes the file of a curve that has been renamed or deleted, since the game would still play
/// it.
Status writeSet(const CurveSet& set, const ExportJob& job, const QString& folder,
                OutputFiles& output);

/// Writes `<set>/<curve>.xml` for each curve.
Status exportSets(const ExportJob& job, OutputFiles& output);

/// The same files, in the set's own folder.
Result<std::vector<Rewrite>> rewritesOf(const Record& record);

} // namespace sandtable::rrs
