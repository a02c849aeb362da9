#include "plugins/gem/volume_settings.h"

#include "model/core/text.h"

namespace sandtable::gem {
namespace {

Field flagRow(Setting<bool> VolumeSettings::*member, const char* key, const QString& label) {
    return field(member, {.key = key,
                          .label = label,
                          .help = Text::tr("Sets the game's volume flag of the same name."),
                          .group = Text::tr("Flags")});
}

} // namespace

std::vector<AddedFields> VolumeSettings::fields() {
    return {{"tags",
             {field(&VolumeSettings::thickness,
                    {.key = "thickness",
                     .label = Text::tr("Thickness"),
                     .help = Text::tr("The thickness of the volume's armour."),
                     .unit = Text::tr("mm"),
                     .range = {0, 1e9},
                     .whenUnset = Text::tr("The game's")})}},
            {"contact", {flagRow(&VolumeSettings::visible, "visible", Text::tr("Visible"))}},
            {"window",
             {flagRow(&VolumeSettings::throwing, "throwing", Text::tr("Throwing")),
              flagRow(&VolumeSettings::contactGround, "contact_ground", Text::tr("Contact ground")),
              flagRow(&VolumeSettings::blast, "blast", Text::tr("Blast")),
              flagRow(&VolumeSettings::select, "select", Text::tr("Select")),
              flagRow(&VolumeSettings::overlap, "overlap", Text::tr("Overlap")),
              flagRow(&VolumeSettings::floats, "float", Text::tr("Float")),
              flagRow(&VolumeSettings::noLook, "nolook", Text::tr("No look")),
              flagRow(&VolumeSettings::noWoundDecal, "nowounddecal", Text::tr("No wound decal"))}}};
}

} // namespace sandtable::gem
