#include "model/units/unit_action.h"

#include "model/core/language.h"
#include "model/core/text.h"

#include <algorithm>

namespace sandtable {

const std::vector<UnitAction>& unitActions() {
    static const std::vector<UnitAction> actions = [] {
        std::vector<UnitAction> all(unitActionCount);
        std::ranges::generate(all,
                              [next = 0]() mutable { return static_cast<UnitAction>(next++); });
        return all;
    }();
    return actions;
}

const std::vector<Choice>& unitActionChoices() {
    return perLanguage([] {
        std::vector<Choice> all = unitStateChoices();
        all.insert(all.end(), {{"walk", Text::tr("Walk")},
                               {"flee", Text::tr("Flee")},
                               {"ready", Text::tr("On guard")},
                               {"aim", Text::tr("Take aim")},
                               {"reload", Text::tr("Reload", "a weapon")},
                               {"block", Text::tr("Block", "a blow")},
                               {"hit", Text::tr("Be hit")},
                               {"knockedDown", Text::tr("Be thrown down")},
                               {"getUp", Text::tr("Get up")},
                               {"kneel", Text::tr("Kneel")},
                               {"cheer", Text::tr("Cheer")},
                               {"deathForward", Text::tr("Die forwards")},
                               {"deathBackward", Text::tr("Die backwards")},
                               {"deathLeft", Text::tr("Die to the left")},
                               {"deathRight", Text::tr("Die to the right")},
                               {"strike", Text::tr("Strike", "a blow")},
                               {"shoot", Text::tr("Shoot", "an action")}});
        return all;
    });
}

} // namespace sandtable
