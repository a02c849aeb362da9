#include "model/cameras/film.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

void checkShotHasCamera(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    if (!static_cast<const FilmShot&>(record).camera.isSet()) {
        problems.push_back(
            warningAt(record.id, "camera",
                      Text::tr("the shot has no camera, so it is passed over; choose one")));
    }
}

} // namespace

const RecordType& FilmShot::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "shot",
            .label = Text::tr("Shot"),
            .pluralLabel = Text::tr("Shots"),
            .create = createRecord<FilmShot>,
            .fields =
                {timeField(Text::tr("The time in the battle at which the film cuts to this shot.")),
                 field(&FilmShot::camera, {.key = "camera",
                                           .label = Text::tr("Camera"),
                                           .help = Text::tr("The camera that shows the shot."),
                                           .whenUnset = Text::tr("None")}),
                 field(&FilmShot::speed,
                       {.key = "speed",
                        .label = Text::tr("Speed"),
                        .help = Text::tr("Under 1 the shot is in slow motion: at 0.25, a second "
                                         "of the battle takes four seconds of film."),
                        .range = {0.02, 1},
                        .step = 0.05})},
            .check = checkShotHasCamera,
            .caption = [](const Record& record) {
                const auto& shot = static_cast<const FilmShot&>(record);
                const QString name = shot.camera.isSet() ? shot.camera->name : shot.type().label;
                return *shot.speed == 1 ? name : numberText(*shot.speed) + "× " + name;
            }};
    });
}

const RecordType& Film::recordType() {
    const auto side = [](Setting<int> Film::*member, const QString& key, const QString& label) {
        return field(member,
                     {.key = key,
                      .label = label,
                      .help = Text::tr("The size at which the film is rendered. Its shape "
                                       "is that of the frame guide and of exported cameras."),
                      .unit = Text::tr("px"),
                      .range = {1, limits::imageSide},
                      .step = 2});
    };
    return perLanguage([&] {
        return RecordType{.element = "film",
                          .label = Text::tr("Film"),
                          .create = createRecord<Film>,
                          .fields = {side(&Film::width, "width", Text::tr("Width")),
                                     side(&Film::height, "height", Text::tr("Height"))},
                          .childTypes = {&FilmShot::recordType()},
                          .single = true,
                          .isImplied = true};
    });
}

} // namespace sandtable
