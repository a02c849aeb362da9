#include "plugins/perimeter/chains/weapon.h"

#include "plugins/perimeter/chains/entry_field.h"

namespace sandtable::perimeter {

std::vector<Field> Weapon::fields() {
    const auto fires = [](const Record& set) { return of(set).isAnimated(); };
    const QString weapon = Text::tr("Weapon");
    const auto flag = [&](Setting<bool> Weapon::*member, const char* key, const QString& label,
                          const char* word) {
        return entryField(member,
                          {.key = key,
                           .label = label,
                           .help = Text::tr("Sets the weapon's flag %1 in the game.").arg(word),
                           .group = weapon});
    };
    return {
        field(&Weapon::firesInGroup,
              {.key = "firesInGroup",
               .label = Text::tr("FIRE group"),
               .help = Text::tr("A shot waits for the chain FIRE in the group FIRE."),
               .group = weapon}),
        field(&Weapon::firesInRoot,
              {.key = "firesInRoot",
               .label = Text::tr("FIRE in root"),
               .help = Text::tr("A shot waits for the chain FIRE in the first group."),
               .group = weapon}),
        field(&Weapon::cyclesFire,
              {.key = "cyclesFire",
               .label = Text::tr("Cycles"),
               .help = Text::tr("The chain FIRE keeps playing for as long as the weapon fires."),
               .group = weapon,
               .appliesTo = fires}),
        field(&Weapon::showsReload,
              {.key = "showsReload",
               .label = Text::tr("Shows reload"),
               .help = Text::tr(
                   "If FIRE in root is on, the chain PRODUCTION plays while the weapon reloads."),
               .group = weapon,
               .appliesTo = fires}),
        field(&Weapon::waitsUntilReady,
              {.key = "waitsUntilReady",
               .label = Text::tr("Waits"),
               .help = Text::tr("The weapon fires only after the first (root) group has played the "
                                "chain SWITCHED_ON."),
               .group = weapon,
               .appliesTo = fires}),
        flag(&Weapon::needsCharge, "needsCharge", Text::tr("Needs charge"), "WEAPON_NEED_CHARGE"),
        flag(&Weapon::forgetsTarget, "forgetsTarget", Text::tr("Forgets target"),
             "WEAPON_CLEAN_TARGET_AFTER_FIRE"),
        flag(&Weapon::holdsFire, "holdsFire", Text::tr("Holds its fire"),
             "WEAPON_DISABLE_DEFENCIVE_ATTACK"),
        flag(&Weapon::ignoresField, "ignoresField", Text::tr("Ignores fields"),
             "WEAPON_IGNORE_FIELD"),
        flag(&Weapon::unloads, "unloads", Text::tr("Unloads if off"),
             "WEAPON_UNLOAD_WHEN_DISABLED"),
    };
}

} // namespace sandtable::perimeter
