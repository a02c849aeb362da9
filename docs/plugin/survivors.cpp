#include "survivors.h"

#include "model/formats/battle_export.h"

using namespace sandtable;

namespace {

Status writeSurvivors(const ExportJob& job, OutputFiles& output) {
    return output.open(job.target).and_then([&](QIODevice* stream) {
        stream->write("frame,alive\n");
        return forEachFrame(job, [&](int, const Frame& frame) {
            int alive = 0;
            for (UnitNumber unit = 0; unit < job.battle->unitCount(); ++unit) {
                alive += frame.units.isAlive(unit) ? 1 : 0;
            }
            stream->write(QString("%1,%2\n").arg(frame.number).arg(alive).toUtf8());
        });
    });
}

} // namespace

std::vector<Format> SurvivorsPlugin::formats() const {
    return {{.name = "survivors",
             .label = "Survivors",
             .extensions = {"csv"},
             .write = writeSurvivors}};
}
