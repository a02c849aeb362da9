#include "model/formats/export.h"

#include "model/core/text.h"
#include "model/simulation/stepper.h"

namespace sandtable {

Result<Diagnostics> runExport(const Format& format, ExportJob job, const Progress& progress) {
    Diagnostics warnings;
    job.warn = [&](const QString& message) {
        warnings.push_back({.severity = Severity::Warning, .message = message, .file = job.target});
    };
    Playthrough playthrough(job.battle);
    const auto goesOn = [&] {
        return !progress || progress(playthrough.frame().number / (job.frames.last + 1.0));
    };
    const Failure cancelled = failure(Text::tr("the export was cancelled"), job.target);
    job.frameAt = [&](int number) -> Result<const Frame*> {
        while (playthrough.frame().number < number) {
            if (!goesOn()) {
                return cancelled;
            }
            playthrough.advanceTo(playthrough.frame().number + 1);
        }
        return &playthrough.frame();
    };
    OutputFiles output(job.battle->filesNeeded(job.projectFile));
    return format.write(job, output)
        .and_then([&]() -> Status { return goesOn() ? output.commit() : cancelled; })
        .map([&] { return warnings; });
}

} // namespace sandtable
