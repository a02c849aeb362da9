#include "plugins/gem/materials.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/gem/part_settings.h"
#include "plugins/gem/volume_settings.h"

namespace sandtable::gem {
namespace {

/// The game's settings for a part of one building material.
struct MaterialPreset {
    QStringList props;
    QString armor;
    double thickness; ///< The thickness of the part's contact volumes, in millimetres.
};

/// Applies the preset to a part. The part keeps any props that do not name a material.
void applyMaterial(const MaterialPreset& material, Part& part) {
    PartSettings& settings = PartSettings::edit(part);
    QStringList props = splitWordList(*settings.props);
    props.removeIf([](const QString& word) {
        return QStringList{"wood", "burning", "concrete", "steel"}.contains(word);
    });
    props +=
        QStringList("cornered") + material.props + QStringList{"parts", "construction", "wall"};
    props.removeDuplicates();
    settings.props.set(props.join(' '));
    settings.armor.set(material.armor);
    for (const Volume* volume : part.all<Volume>()) {
        if (volume->role() == VolumeRole::Contact) {
            changeRecord(part, volume->id, [&](Record& own) {
                VolumeSettings::edit(own).thickness.set(material.thickness);
            });
        }
    }
}

void copyMaterial(const Volume& from, Volume& to) {
    VolumeSettings& settings = VolumeSettings::edit(to);
    settings.thickness = VolumeSettings::of(from).thickness;
    settings.visible = VolumeSettings::of(from).visible;
}

} // namespace

BuildingMaterials buildingMaterials() {
    const auto applying = [](const MaterialPreset& material) {
        return [material](Part& part) { applyMaterial(material, part); };
    };
    const auto wood = applying({{"wood", "burning"}, "armor_light", 5});
    // The game has no brick, and treats masonry as concrete.
    const auto brick = applying({{"concrete"}, "armor_medium", 15});
    const auto concrete = applying({{"concrete"}, "armor_heavy", 30});
    return {.all = {{"wood", Text::tr("Wood"), wood},
                    {"brick", Text::tr("Brick"), brick},
                    {"concrete", Text::tr("Concrete"), concrete}},
            .help = Text::tr("Give the selected parts, or all, the props and armour with which "
                             "they break in the game"),
            .applyToCutPart = brick,
            .applyToLinkedPart = wood,
            .copyMaterial = copyMaterial};
}

} // namespace sandtable::gem
