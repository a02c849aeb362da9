#pragma once

#include "model/assembly/assembly.h"
#include "model/formats/format.h"
#include "model/platform/export.h"

namespace sandtable {

/// Receives the fraction of the work that is done, and returns false to cancel.
using Progress = std::function<bool(double share)>;

/// Returns the model that the job names, or else the project's only model.
SANDTABLE_API Result<const ModelRecord*> chosenModel(const ExportJob& job);

/// Fails with the first error among the assembly's problems.
SANDTABLE_API Status checkNoErrors(const Assembly& assembly);

/// Assembles the record's model with the placement and the units that its file has. See
/// `ModelRecord::asAuthored`.
SANDTABLE_API Result<AssemblyPtr> assembleForExport(const ModelRecord& record,
                                                    const ExportJob& job);

/// Runs an exporter, commits its files and returns its warnings. This function supplies the job's
/// `frameAt`, `previewAt` and `warn`. On failure or cancellation, whatever was at the target is
/// untouched. A failure that has a `fix` is a refusal to replace a file, which
/// `ExportJob::isForced` overrides. If given, `frameFor` maps each requested frame number to the
/// frame to supply instead, in rising order.
SANDTABLE_API Result<Diagnostics> runExport(const Format& format, ExportJob job,
                                            const Progress& progress = {},
                                            const std::function<int(int)>& frameFor = {});

} // namespace sandtable
