#include "model/units/unit_state.h"

#include "model/core/text.h"

namespace sandtable {

const std::vector<Choice>& unitStateChoices() {
    static const std::vector<Choice> choices{{"idle", Text::tr("Idle")},
                                             {"run", Text::tr("Run")},
                                             {"attack", Text::tr("Attack")},
                                             {"dead", Text::tr("Dead")}};
    return choices;
}

} // namespace sandtable
