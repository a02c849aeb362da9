#pragma once

#include "model/document/export_preset.h"
#include "model/formats/export.h"
#include "model/formats/format_registry.h"
#include "model/platform/export.h"

// Turns an export preset into a job, and predicts the job's outcome.

namespace sandtable {

/// Returns the formats that can write a battle.
SANDTABLE_API std::vector<const Format*> battleFormats(const FormatRegistry& formats);

/// An export preset, resolved and checked against a project. The plan keeps the project and the
/// options alive.
struct SANDTABLE_API ExportPlan {
    static Result<ExportPlan> of(const ExportPreset& preset, const ProjectPtr& project,
                                 const FormatRegistry& formats);

    /// The battle must come from the plan's project, and the plan must outlive the job.
    [[nodiscard]] ExportJob jobFor(BattlePtr battle) const;

    /// Returns the number of frames in the export, with those that slow motion adds.
    [[nodiscard]] int frameCount() const;

    ProjectPtr project;
    const Format* format = nullptr;
    FrameRange frames{};
    QString target{};
    const Record* only = nullptr;
    RecordPtr options{};
    bool isForced = false;
};

/// Estimates the bytes that the job would write. A short job is run in a temporary folder. A long
/// job is run twice, on samples of two lengths from all along it, and the difference is
/// extrapolated.
SANDTABLE_API Result<qint64> estimateExport(const Format& format, const ExportJob& job,
                                            const Progress& progress = {});

/// Returns advice that names the formats which suit the job's number of units, or an empty string
/// if this format suits it.
SANDTABLE_API QString adviceOn(const Format& format, const ExportJob& job,
                               const FormatRegistry& formats);

} // namespace sandtable
