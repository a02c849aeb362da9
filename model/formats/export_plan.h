#pragma once

#include "model/document/export_preset.h"
#include "model/formats/export.h"
#include "model/formats/format_registry.h"

// From a preset to a job, and what to expect of that.

namespace sandtable {

/// Those that write a battle.
std::vector<const Format*> battleFormats(const FormatRegistry& formats);

/// A preset made good against a project. It keeps that and its options alive.
struct ExportPlan {
    static Result<ExportPlan> of(const ExportPreset& preset, const ProjectPtr& project,
                                 const FormatRegistry& formats);

    /// The battle must be of its project, and the plan must outlive the job.
    [[nodiscard]] ExportJob jobFor(BattlePtr battle) const;

    ProjectPtr project;
    const Format* format = nullptr;
    FrameRange frames{};
    QString target{};
    const Record* only = nullptr;
    RecordPtr options{};
    bool isForced = false;
};

/// The bytes that the job would write. A short one is tried out. Of a long one, frames from all
/// along it are, twice, and what further frames add is scaled up.
Result<qint64> estimateExport(const Format& format, const ExportJob& job,
                              const Progress& progress = {});

/// Names the formats that suit the job's number of units, if this one does not. Else it is empty.
QString adviceOn(const Format& format, const ExportJob& job, const FormatRegistry& formats);

} // namespace sandtable
