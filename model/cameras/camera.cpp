#include "model/cameras/camera.h"

#include "model/cameras/smooth_curve.h"
#include "model/core/frame_time.h"
#include "model/core/limits.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

using Member = Setting<double> ViewpointFields::*;

constexpr Range coordinates{-1'000'000, 1'000'000};
constexpr Range pitches{-89, 89};
constexpr Range distances{0.1, 1'000'000};

std::vector<Field> viewpointFields() {
    const auto focus = [](Member member, const QString& key) {
        return field(member,
                     {.key = key,
                      .label = key.toUpper(),
                      .help = Text::tr("A coordinate of the point that the camera looks at."),
                      .unit = Text::tr("m"),
                      .range = coordinates});
    };
    return {
        focus(&ViewpointFields::x, "x"),
        focus(&ViewpointFields::y, "y"),
        focus(&ViewpointFields::z, "z"),
        field(&ViewpointFields::heading,
              {.key = "heading",
               .label = Text::tr("Heading"),
               .help = Text::tr("The camera's direction: 0 looks along +Z and 90 along +X."),
               .unit = Text::tr("°"),
               .range = {-3600, 3600},
               .step = 5}),
        field(&ViewpointFields::pitch, {.key = "pitch",
                                        .label = Text::tr("Pitch"),
                                        .help = Text::tr("How steeply the camera looks down."),
                                        .unit = Text::tr("°"),
                                        .range = pitches}),
        field(&ViewpointFields::distance,
              {.key = "distance",
               .label = Text::tr("Distance"),
               .help = Text::tr("The distance from the camera to the point that it looks at."),
               .unit = Text::tr("m"),
               .range = distances}),
        field(&ViewpointFields::fieldOfView,
              {.key = "fieldOfView",
               .label = Text::tr("Field of view"),
               .help = Text::tr(
                   "The camera's angle of view, from the top of the picture to the bottom."),
               .unit = Text::tr("°"),
               .range = {1, 150}}),
        field(&ViewpointFields::roll, {.key = "roll",
                                       .label = Text::tr("Roll"),
                                       .help = Text::tr("How far the camera leans to its right."),
                                       .unit = Text::tr("°"),
                                       .range = {-360, 360}}),
        field(&ViewpointFields::shake,
              {.key = "shake",
               .label = Text::tr("Shake"),
               .help = Text::tr("How far the camera sways and trembles. 0.3 looks hand-held, and 2 "
                                "suits a blast."),
               .unit = Text::tr("°"),
               .range = {0, 20},
               .step = 0.1}),
        field(&ViewpointFields::depthOfField,
              {.key = "depthOfField",
               .label = Text::tr("Depth of field"),
               .help = Text::tr("How blurred the far background is, as a share of the picture's "
                                "height. The point that the camera looks at stays sharp."),
               .unit = Text::tr("%"),
               .range = {0, 5},
               .step = 0.25})};
}

bool isFocusField(const QString& key) {
    return key == "x" || key == "y" || key == "z";
}

std::vector<Field> cameraFields() {
    std::vector<Field> fields{
        field(&Camera::follow,
              {.key = "follow",
               .label = Text::tr("Follow"),
               .help = Text::tr(
                   "The army that the camera keeps looking at, in place of its X, Y and Z."),
               .whenUnset = Text::tr("Nobody")}),
        field(&Camera::soldier,
              {.key = "soldier",
               .label = Text::tr("Soldier"),
               .help = Text::tr(
                   "The one soldier to follow, by number within the army, counted from 0."),
               .range = {0, limits::units},
               .whenUnset = Text::tr("The whole army"),
               .appliesTo = [](const Record& camera) {
                   return static_cast<const Camera&>(camera).follow.isSet();
               }})};
    for (Field& row : viewpointFields()) {
        row.appliesTo = [key = row.key](const Record& camera) {
            const Field& keyed = *CameraKey::recordType().field(key);
            return !(isFocusField(key) && static_cast<const Camera&>(camera).follow.isSet()) &&
                   std::ranges::none_of(camera.all<CameraKey>(), [&](const CameraKey* each) {
                       return keyed.get(*each).has_value();
                   });
        };
        fields.push_back(std::move(row));
    }
    fields.push_back(field(
        &Camera::motionBlur,
        {.key = "motionBlur",
         .label = Text::tr("Motion blur"),
         .help = Text::tr("The share of each picture's time for which the shutter is open. Film "
                          "has 0.5. It shows in a render, which then takes five times as long."),
         .range = {0, 1},
         .step = 0.25}));
    return fields;
}

std::vector<Field> keyFields() {
    std::vector<Field> fields{
        timeField(Text::tr("The time at which the camera reaches this key.")),
        field(&CameraKey::isCut,
              {.key = "cut",
               .label = Text::tr("Cut"),
               .help = Text::tr(
                   "The camera holds still at the previous key, then jumps to this key.")})};
    for (Field& row : viewpointFields()) {
        row.whenUnset = Text::tr("Not keyed");
        fields.push_back(std::move(row));
    }
    return fields;
}

} // namespace

void ViewpointFields::take(const Viewpoint& viewpoint) {
    const auto within = [](Range range, float value) {
        return std::clamp(hundredths(value), range.low, range.high);
    };
    x.set(within(coordinates, viewpoint.focus.x));
    y.set(within(coordinates, viewpoint.focus.y));
    z.set(within(coordinates, viewpoint.focus.z));
    heading.set(hundredths(std::remainder(viewpoint.heading, 360.0)));
    pitch.set(within(pitches, viewpoint.pitch));
    distance.set(within(distances, viewpoint.distance));
    fieldOfView.set(hundredths(viewpoint.fieldOfView));
}

const RecordType& CameraKey::recordType() {
    return perLanguage([] {
        return RecordType{.element = "key",
                          .label = Text::tr("Key"),
                          .pluralLabel = Text::tr("Keys"),
                          .create = createRecord<CameraKey>,
                          .fields = keyFields(),
                          .caption = [](const Record& key) {
                              return *static_cast<const CameraKey&>(key).isCut ? Text::tr("Cut")
                                                                               : key.type().label;
                          }};
    });
}

const RecordType& Camera::recordType() {
    return perLanguage([] {
        return RecordType{.element = "camera",
                          .label = Text::tr("Camera"),
                          .pluralLabel = Text::tr("Cameras"),
                          .create = createRecord<Camera>,
                          .fields = cameraFields(),
                          .childTypes = {&CameraKey::recordType()}};
    });
}

Viewpoint Camera::viewpointAt(double frame, double fps) const {
    const std::vector<const CameraKey*> keys = inOrderOfTime<CameraKey>(*this);
    const auto valueOf = [&](Member member) {
        std::vector<CurvePoint> points;
        for (const CameraKey* key : keys) {
            if (const Setting<double>& setting = key->*member; setting.isSet()) {
                const bool isTurn = member == &ViewpointFields::heading && !points.empty();
                const double last = isTurn ? points.back().value : 0;
                points.push_back({frameAtTime(*key->time, fps),
                                  isTurn ? last + std::remainder(*setting - last, 360) : *setting,
                                  *key->isCut});
            }
        }
        return static_cast<float>(points.empty() ? *(this->*member) : smoothValue(points, frame));
    };
    return {{valueOf(&Camera::x), valueOf(&Camera::y), valueOf(&Camera::z)},
            valueOf(&Camera::heading),
            valueOf(&Camera::pitch),
            valueOf(&Camera::distance),
            valueOf(&Camera::fieldOfView),
            valueOf(&Camera::roll),
            valueOf(&Camera::shake),
            valueOf(&Camera::depthOfField) / 100};
}

RecordId Camera::setKey(int frame, double fps, const Viewpoint& viewpoint) {
    RecordId found = RecordId::None;
    for (const CameraKey* key : inOrderOfTime<CameraKey>(*this)) {
        found = frameAtTime(*key->time, fps) == frame ? key->id : found;
    }
    if (found == RecordId::None) {
        const auto key = std::make_shared<CameraKey>();
        key->time.set(timeOfFrame(frame, fps));
        children.push_back(key);
        found = key->id;
    }
    changeRecord(*this, found, [&](Record& key) { static_cast<CameraKey&>(key).take(viewpoint); });
    return found;
}

} // namespace sandtable
