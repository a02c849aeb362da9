#include "plugins/gem/part_settings.h"

#include "model/core/text.h"
#include "model/structures/part.h"

namespace sandtable::gem {

std::vector<Field> PartSettings::fields() {
    const auto isNotStock = [](const Record& part) {
        return !*static_cast<const Part&>(part).isStock;
    };
    const QString none = Text::tr("None");
    return {field(&PartSettings::props,
                  {.key = "props",
                   .label = Text::tr("Props"),
                   .help = Text::tr("Words for the game's scripts. In the game, the part breaks "
                                    "only if it has both of the words parts and construction."),
                   .whenUnset = none,
                   .isFreeText = true,
                   .appliesTo = isNotStock}),
            field(&PartSettings::armor,
                  {.key = "armor",
                   .label = Text::tr("Armour"),
                   .help = Text::tr("The game's macro for the part's strength, with any arguments, "
                                    "such as armor_heavy 0.8."),
                   .whenUnset = none,
                   .isFreeText = true,
                   .appliesTo = isNotStock}),
            field(&PartSettings::mass, {.key = "mass",
                                        .label = Text::tr("Mass"),
                                        .help = Text::tr("The part's mass in the game."),
                                        .unit = Text::tr("kg"),
                                        .range = {0, 1e9},
                                        .step = 100,
                                        .whenUnset = Text::tr("The game's"),
                                        .appliesTo = isNotStock})};
}

bool PartSettings::isBreakable() const {
    const QStringList words = splitWordList(*props);
    return words.contains("parts") && words.contains("construction");
}

} // namespace sandtable::gem
