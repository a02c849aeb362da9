#include "model/formats/battle_export.h"

#include "model/cameras/camera_transform.h"
#include "model/core/text.h"
#include "model/placement/placement.h"
#include "model/units/team.h"

#include <charconv>

namespace sandtable {

Field terrainField() {
    return field(&BattleOptions::terrain, {.key = "terrain",
                                           .label = Text::tr("Terrain"),
                                           .help = Text::tr("Whether the ground is included.")});
}

FieldInfo posesPerSecondInfo() {
    return {.key = "poses",
            .label = Text::tr("Poses a second"),
            .help = Text::tr("How finely each clip is baked."),
            .range = {1, 120}};
}

QString lackedByEveryBattleFormat() {
    return Text::tr("scenery, ground layers, water, daylight, sound, projectiles, tracers, effects "
                    "and ragdolls");
}

Result<ExportScope> ExportScope::of(const ExportJob& job) {
    if (job.only && !dynamic_cast<const Placement*>(job.only) &&
        !dynamic_cast<const Team*>(job.only)) {
        return failure(Text::tr("this format can take a placement or a team alone, but not a %1")
                           .arg(job.only->type().element));
    }
    const auto* options = dynamic_cast<const BattleOptions*>(job.options);
    ExportScope scope{.batches = {},
                      .cameras = job.battle->project->all<Camera>(),
                      .hasTerrain = !options || *options->terrain,
                      .hasBuildings = !job.only};
    for (const UnitBatch& batch : job.battle->batches) {
        if (batch.count > 0 && (!job.only || job.only->id == batch.placement ||
                                job.only->id == job.battle->sides[batch.unkeyed.side].team)) {
            scope.batches.push_back(&batch);
        }
    }
    return scope;
}

Status forEachFrame(const ExportJob& job, const std::function<void(int, const Frame&)>& take) {
    for (int place = 0; place < job.frames.count(); ++place) {
        const Result<const Frame*> frame = job.frameAt(job.frames.first + place);
        if (!frame) {
            return Failure(frame.error());
        }
        take(place, **frame);
    }
    return {};
}

Viewpoint viewpointOf(const Camera& camera, const Battle& battle, const Frame& frame) {
    return keptAbove(camera.viewpointAt(frame.number, *battle.project->fps), battle.ground);
}

void appendNumber(QByteArray& text, float value, int decimals) {
    std::array<char, 64> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(),
                      std::isfinite(value) ? value : 0, std::chars_format::fixed, decimals)
            .ptr;
    while (decimals > 0 && end[-1] == '0') {
        --end;
    }
    const QByteArrayView number(digits.data(), end[-1] == '.' ? end - 1 : end);
    text += number == QByteArrayView("-0") ? QByteArrayView("0") : number;
}

} // namespace sandtable
