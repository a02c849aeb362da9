#include "model/units/unit_state.h"

#include "model/core/language.h"
#include "model/core/text.h"

namespace sandtable {

const std::vector<Choice>& unitStateChoices() {
    return perLanguage([] {
        return std::vector<Choice>{{"idle", Text::tr("Idle")},
                                   {"run", Text::tr("Run")},
                                   {"attack", Text::tr("Attack")},
                                   {"dead", Text::tr("Dead")}};
    });
}

} // namespace sandtable
