#include "plugins/rrs/display_settings.h"

#include "model/core/text.h"
#include "model/curves/curve.h"

namespace sandtable::rrs {

std::vector<Field> DisplaySettings::fields() {
    const auto isDisplay = [](const Record& curve) {
        return *static_cast<const Curve&>(curve).kind == CurveType::Display;
    };
    return {field(&DisplaySettings::repaintsColor,
                  {.key = "repaintColor",
                   .label = Text::tr("Paints colour"),
                   .help = Text::tr("The display's module paints the base texture."),
                   .appliesTo = isDisplay}),
            field(&DisplaySettings::repaintsEmission,
                  {.key = "repaintEmissive",
                   .label = Text::tr("Paints glow"),
                   .help = Text::tr("The display's module paints the emissive texture."),
                   .appliesTo = isDisplay})};
}

} // namespace sandtable::rrs
