#include "model/formats/battle_export.h"

#include "model/core/frame_time.h"
#include "model/core/text.h"
#include "model/placement/placement.h"
#include "model/presentation/camera_view.h"
#include "model/presentation/frame_interpolation.h"
#include "model/units/team.h"

#include <charconv>

namespace sandtable {
namespace {

const BattleOptions& battleOptionsOf(const ExportJob& job) {
    static const BattleOptions defaults;
    const auto* options = dynamic_cast<const BattleOptions*>(job.options);
    return options ? *options : defaults;
}

Result<std::vector<ExportCamera>> camerasOf(const ExportJob& job) {
    const Project& project = *job.battle->project;
    const Setting<Reference<Camera>>& wanted = battleOptionsOf(job).camera;
    const Camera* chosen = wanted->in(project);
    if (wanted.isSet() && !chosen) {
        return failure(
            Text::tr("there is no camera named \"%1\"; choose another").arg(wanted->name));
    }
    std::vector<ExportCamera> cameras;
    if (const ShotList shots = shotsOf(*job.battle->project, job.options);
        !chosen && shots.hasCamera()) {
        cameras.push_back({"Film", shots, true});
    }
    for (const Camera* camera : project.all<Camera>()) {
        cameras.insert(camera == chosen ? cameras.begin() : cameras.end(),
                       {camera->name, ShotList(camera)});
    }
    return cameras;
}

} // namespace

std::vector<Field> afterBattleFields(const std::vector<Field>& own) {
    std::vector<Field> fields{
        field(&BattleOptions::terrain,
              {.key = "terrain",
               .label = Text::tr("Terrain"),
               .help = Text::tr("Whether the ground and the water are included.")}),
        field(&BattleOptions::scenery,
              {.key = "scenery",
               .label = Text::tr("Scenery"),
               .help = Text::tr("Whether props, scatters and fences are included.")}),
        field(
            &BattleOptions::camera,
            {.key = "camera",
             .label = Text::tr("Camera"),
             .help = Text::tr(
                 "One camera to play through, in place of the film's shots and their slow motion."),
             .whenUnset = Text::tr("The film's shots, or the first camera")}),
        field(&BattleOptions::onlySeen,
              {.key = "onlySeen",
               .label = Text::tr("Only what the camera sees"),
               .help = Text::tr("Leaves out the units, buildings and scenery that never come into "
                                "that camera's view, and whose shadows do not either.")}),
        field(&BattleOptions::margin,
              {.key = "margin",
               .label = Text::tr("Margin of the view"),
               .help = Text::tr("How far out of view a thing may stay and still be kept."),
               .unit = Text::tr("m"),
               .range = {0, 10'000}})};
    fields.insert(fields.end(), own.begin(), own.end());
    return fields;
}

FieldInfo posesPerSecondInfo() {
    return {.key = "poses",
            .label = Text::tr("Poses a second"),
            .help = Text::tr("How finely each clip is baked."),
            .range = {1, 120}};
}

QStringList afterCommonLacks(const QStringList& own) {
    return QStringList{
               Text::tr("particles, marks on the ground and sound, which go as a list of events"),
               Text::tr("clouds, ripples and lamps")} +
           own;
}

QString lackOfBakedClips() {
    return Text::tr("ragdolls, aim, planted feet and fades between clips");
}

Viewpoint ExportCamera::viewpointOn(const Battle& battle, const Frame& frame) const {
    return viewpointOf(*shots.shotOfFrame(frame.number).camera, battle, frame);
}

bool ExportCamera::cutsOn(const Battle& battle, int frame) const {
    const ShotList::Entry& shot = shots.shotOfFrame(frame);
    return shot.firstFrame == frame ||
           std::ranges::any_of(shot.camera->all<CameraKey>(), [&](const CameraKey* key) {
               return *key->isCut && frameAtTime(*key->time, *battle.project->fps) == frame;
           });
}

Result<ExportScope> ExportScope::of(const ExportJob& job) {
    if (job.only && !dynamic_cast<const Placement*>(job.only) &&
        !dynamic_cast<const Team*>(job.only)) {
        return failure(Text::tr("this format can take a placement or a team alone, but not a %1")
                           .arg(job.only->type().element));
    }
    const BattleOptions& options = battleOptionsOf(job);
    const Result<std::vector<ExportCamera>> cameras = camerasOf(job);
    if (!cameras) {
        return Failure(cameras.error());
    }
    if (*options.onlySeen && cameras->empty()) {
        return failure(
            Text::tr("only what a camera sees cannot be exported without a camera; add one"));
    }
    ExportScope scope{.batches = {},
                      .cameras = *cameras,
                      .hasTerrain = *options.terrain,
                      .hasBuildings = !job.only,
                      .hasScenery = !job.only && *options.scenery,
                      .viewMargin = *options.onlySeen ? std::optional(toFloat(options.margin))
                                                      : std::nullopt};
    for (const UnitBatch& batch : job.battle->batches) {
        if (batch.count > 0 && (!job.only || job.only->id == batch.placement ||
                                job.only->id == job.battle->sides[batch.unkeyed.side].team)) {
            scope.batches.push_back(&batch);
        }
    }
    return scope;
}

ShotList shotsOf(const Project& project, const Record* options) {
    const auto* common = dynamic_cast<const BattleOptions*>(options);
    return common && !common->camera.isSet() ? project.shots() : ShotList();
}

int exportedFrameCount(const ExportJob& job) {
    return shotsOf(*job.battle->project, job.options)
        .pictureCount(job.frames.first, job.frames.last);
}

Status forEachFrame(const ExportJob& job, const std::function<void(int, const Frame&)>& take) {
    const ShotList shots = shotsOf(*job.battle->project, job.options);
    const int first = shots.firstPictureOf(job.frames.first);
    const int count = shots.pictureCount(job.frames.first, job.frames.last);
    FrameInterpolator frames(job.frameAt);
    for (int place = 0; place < count; ++place) {
        const Result<const Frame*> frame = frames.at(shots.timeOf(first + place));
        if (!frame) {
            return Failure(frame.error());
        }
        take(place, **frame);
    }
    return {};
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
