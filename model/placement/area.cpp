#include "model/placement/area.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

constexpr Range areaRadii{0.5, 100'000};

Field centreField(Setting<double> Area::*member, const QString& key) {
    return field(member, {.key = key,
                          .label = key.toUpper(),
                          .help = Text::tr("The middle of the area."),
                          .unit = Text::tr("m"),
                          .range = {-100'000, 100'000}});
}

} // namespace

const RecordType& Area::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "area",
            .label = Text::tr("Area"),
            .pluralLabel = Text::tr("Areas"),
            .create = createRecord<Area>,
            .fields = {centreField(&Area::x, "x"), centreField(&Area::z, "z"),
                       field(&Area::radius, {.key = "radius",
                                             .label = Text::tr("Radius"),
                                             .help = Text::tr("The radius of the area."),
                                             .unit = Text::tr("m"),
                                             .range = areaRadii})}};
    });
}

void Area::setCircle(Circle to) {
    x.set(hundredths(to.centre.x));
    z.set(hundredths(to.centre.y));
    radius.set(std::clamp(hundredths(to.radius), areaRadii.low, areaRadii.high));
}

} // namespace sandtable
