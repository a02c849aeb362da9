#pragma once

#include "model/assembly/assembly.h"
#include "model/formats/format.h"

namespace sandtable {

/// Hears the share of the work that is done, and returns false to cancel.
using Progress = std::function<bool(double share)>;

/// The model that a job is for: the one that it names, or else the project's only one.
Result<const ModelRecord*> chosenModel(const ExportJob& job);

/// Fails with the first error among its problems.
Status checkWhole(const Assembly& assembly);

/// The record's model where its file has it, in the file's own units. See
/// `ModelRecord::asAuthored`.
Result<AssemblyPtr> assembleForExport(const ModelRecord& record, const ExportJob& job);

/// Feeds an exporter its frames and commits its files. A failure that has a `fix` is a refusal to
/// replace a file, which `ExportJob::isForced` overrides. If it fails or is cancelled, whatever
/// stood at the target is untouched. The job's `frameAt` and `warn` are supplied here. Returns the
/// exporter's warnings. `frameFor` gives the frame that it is fed in place of each, in rising
/// order.
Result<Diagnostics> runExport(const Format& format, ExportJob job, const Progress& progress = {},
                              const std::function<int(int)>& frameFor = {});

} // namespace sandtable
