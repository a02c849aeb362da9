#include "model/formats/export.h"

#include "model/core/text.h"
#include "model/document/used_files.h"
#include "model/simulation/stepper.h"

namespace sandtable {

Status runExport(const Format& format, ExportJob job, const Progress& progress) {
    if (Status free = checkNotInUse(job.target, *job.battle->project); !free) {
        return free;
    }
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
    OutputFiles output;
    return format.write(job, output).and_then([&]() -> Status {
        return goesOn() ? output.commit() : cancelled;
    });
}

} // namespace sandtable
