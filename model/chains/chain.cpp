#include "model/chains/chain.h"

#include "model/core/text.h"

namespace sandtable {
namespace {

constexpr Range anyInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

std::vector<Field> chainFields() {
    return {
        field(&Chain::clip, {.key = "clip",
                             .label = Text::tr("Clip"),
                             .help = Text::tr("The model's clip, or channel, that it plays."),
                             .whenUnset = Text::tr("None"),
                             .isTyped = true}),
        field(&Chain::phase, {.key = "phase",
                              .label = Text::tr("Phase"),
                              .help = Text::tr("Where in the clip it starts, from 0 to 1."),
                              .range = {-1e9, 1e9},
                              .step = 0.05}),
        field(&Chain::period,
              {.key = "period",
               .label = Text::tr("Period"),
               .help = Text::tr("The time for the whole clip. A negative one plays it backwards."),
               .unit = Text::tr("ms"),
               .range = anyInteger,
               .step = 100}),
        field(&Chain::begin, {.key = "begin",
                              .label = Text::tr("Begin"),
                              .help = Text::tr("The node that it leaves."),
                              .isTyped = true}),
        field(&Chain::end,
              {.key = "end",
               .label = Text::tr("End"),
               .help = Text::tr("The node that it reaches. With the same one, it is a loop."),
               .isTyped = true}),
        field(&Chain::periodDeviation,
              {.key = "periodDeviation",
               .label = Text::tr("Deviation"),
               .help = Text::tr("Each start is longer by a random time under this. In game timing "
                                "it also starts at phase 0."),
               .unit = Text::tr("ms"),
               .range = anyInteger,
               .step = 100}),
        field(&Chain::enableReverse,
              {.key = "enableReverse",
               .label = Text::tr("Reverses"),
               .help = Text::tr("While it plays, a requested chain of the same clip takes over at "
                                "once, at the same phase.")}),
        field(
            &Chain::sound,
            {.key = "sound",
             .label = Text::tr("Sound"),
             .help = Text::tr("The event that sounds when it starts, and each time that it loops."),
             .whenUnset = Text::tr("None"),
             .isTyped = true}),
    };
}

} // namespace

const RecordType& Chain::recordType() {
    static const RecordType type{.element = "chain",
                                 .label = Text::tr("Chain"),
                                 .create = createRecord<Chain>,
                                 .fields = chainFields()};
    return type;
}

const RecordType& NodePlace::recordType() {
    constexpr Range canvas{-100'000, 100'000};
    static const RecordType type{
        .element = "place",
        .label = Text::tr("Node"),
        .create = createRecord<NodePlace>,
        .fields = {field(&NodePlace::x, {.key = "x",
                                         .label = Text::tr("X"),
                                         .help = Text::tr("Where the node is drawn, to the right."),
                                         .range = canvas,
                                         .step = 10}),
                   field(&NodePlace::y, {.key = "y",
                                         .label = Text::tr("Y"),
                                         .help = Text::tr("Where the node is drawn, downwards."),
                                         .range = canvas,
                                         .step = 10})},
        .isListed = false};
    return type;
}

const RecordType& ChainRequest::recordType() {
    static const RecordType type{
        .element = "request",
        .label = Text::tr("Request"),
        .create = createRecord<ChainRequest>,
        .fields = {field(&ChainRequest::tick,
                         {.key = "tick",
                          .label = Text::tr("Tick"),
                          .help = Text::tr("The preview makes it just before this tick of 100 ms."),
                          .range = {1, lastScriptedTick}}),
                   field(&ChainRequest::kind,
                         {.key = "kind",
                          .label = Text::tr("Kind"),
                          .help = Text::tr("Whether it asks for the way to a chain or to a node, "
                                           "or sets a chain at once."),
                          .choices = {{"chain", Text::tr("Route to a chain")},
                                      {"node", Text::tr("Route to a node")},
                                      {"set", Text::tr("Jump to a chain")}}}),
                   field(&ChainRequest::phase,
                         {.key = "phase",
                          .label = Text::tr("Stop at"),
                          .help = Text::tr("The phase at which the chain stops."),
                          .range = {0, 1},
                          .step = 0.05,
                          .whenUnset = Text::tr("Its end"),
                          .appliesTo =
                              [](const Record& record) {
                                  return *static_cast<const ChainRequest&>(record).kind ==
                                         RequestKind::Chain;
                              }})},
        .isListed = false};
    return type;
}

const RecordType& ChainGroup::recordType() {
    static const RecordType type{
        .element = "group",
        .label = Text::tr("Group"),
        .create = createRecord<ChainGroup>,
        .fields = {field(&ChainGroup::node,
                         {.key = "node",
                          .label = Text::tr("Model's node"),
                          .help = Text::tr("It drives the part of the model that holds this node."),
                          .whenUnset = Text::tr("The whole model"),
                          .isTyped = true,
                          .namesNode = true}),
                   field(
                       &ChainGroup::setPhaseRecursive,
                       {.key = "setPhaseRecursive",
                        .label = Text::tr("Phase to all"),
                        .help = Text::tr(
                            "The parts within its own follow its phase too, but not its clip.")})},
        .childTypes = {&Chain::recordType(), &NodePlace::recordType(),
                       &ChainRequest::recordType()}};
    return type;
}

QStringList ChainGroup::nodeNames() const {
    QStringList names;
    for (const Chain* chain : all<Chain>()) {
        names << *chain->begin << *chain->end;
    }
    for (const NodePlace* place : all<NodePlace>()) {
        names << place->name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace sandtable
