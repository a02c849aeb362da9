#include "model/chains/chain_set.h"

#include "model/chains/chain_problems.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

const ChainSet& setOf(const Record& record) {
    return static_cast<const ChainSet&>(record);
}

std::vector<Field> setFields() {
    return {
        field(&ChainSet::model, {.key = "model",
                                 .label = Text::tr("Model"),
                                 .help = Text::tr("The model whose clips the set's chains play."),
                                 .whenUnset = Text::tr("None")}),
        field(&ChainSet::timing,
              {.key = "timing",
               .label = Text::tr("Timing"),
               .help = Text::tr(
                   "Game timing uses the game's 100 ms ticks and its fixed names. Smooth timing "
                   "uses true periods, leaves loops at once, cross-fades, and allows any names."),
               .choices = {{"game", Text::tr("The game's")},
                           {"smooth", Text::tr("Smooth", "timing")}}}),
        field(
            &ChainSet::fade,
            {.key = "fade",
             .label = Text::tr("Cross-fade"),
             .help = Text::tr("How long one chain takes to fade into the next, in smooth timing."),
             .unit = Text::tr("ms"),
             .range = {0, 10'000},
             .step = 50,
             .appliesTo = [](const Record& set) { return !setOf(set).targetsGame(); }}),
    };
}

} // namespace

const RecordType& Situation::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "situation",
            .label = Text::tr("Situation"),
            .create = createRecord<Situation>,
            .fields =
                {field(&Situation::tick,
                       {.key = "tick",
                        .label = Text::tr("Tick"),
                        .help = Text::tr("The situation applies in the preview from this tick "
                                         "on. A tick lasts 100 ms."),
                        .range = {1, lastScriptedTick}}),
                 field(&Situation::built,
                       {.key = "built",
                        .label = Text::tr("Built"),
                        .help = Text::tr("How much of a building has been built, from 0 to 1."),
                        .range = {0, 1},
                        .step = 0.05})},
            .isListed = false};
    });
}

const RecordType& ChainSet::recordType() {
    return perLanguage([] {
        return RecordType{.element = "chainSet",
                          .label = Text::tr("Chain set"),
                          .pluralLabel = Text::tr("Chain sets"),
                          .create = createRecord<ChainSet>,
                          .fields = setFields(),
                          .childTypes = {&ChainGroup::recordType(), &Situation::recordType()},
                          .check = [](const Record& set, const Record&, Diagnostics& problems) {
                              append(problems, problemsOfGraphs(setOf(set)));
                          }};
    });
}

} // namespace sandtable
