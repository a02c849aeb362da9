#pragma once

#include "model/curves/curve_set.h"
#include "model/formats/format.h"

namespace sandtable::rrs {

/// Returns the sets that a job asks for, and fails if there are none.
Result<std::vector<const CurveSet*>> chosenSets(const ExportJob& job);

/// Writes `<curve>.xml` for each curve that the job asks for. When the job covers the whole set,
/// also removes the files of renamed and deleted curves, which the game would still play.
Status writeSet(const CurveSet& set, const ExportJob& job, const QString& folder,
                OutputFiles& output);

/// Writes `<set>/<curve>.xml` for each curve.
Status exportSets(const ExportJob& job, OutputFiles& output);

/// Returns the files that `exportSets` would write for one set, at their paths in the set's game
/// folder, and its vehicle's config.
Result<std::vector<Rewrite>> rewritesOf(const Record& record, const Record& project,
                                        const Assemblies& models);

} // namespace sandtable::rrs
