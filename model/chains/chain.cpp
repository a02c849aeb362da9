#include "model/chains/chain.h"

#include "model/core/text.h"

namespace sandtable {
namespace {

constexpr Range anyInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

std::vector<Field> chainFields() {
    return {
        field(&Chain::clip,
              {.key = "clip",
               .label = Text::tr("Clip"),
               .help = Text::tr("The model's clip, or channel, that the chain plays."),
               .whenUnset = Text::tr("None"),
               .isFreeText = true}),
        field(&Chain::phase, {.key = "phase",
                              .label = Text::tr("Phase"),
                              .help = Text::tr("Where in the clip the chain starts, from 0 to 1."),
                              .range = {-1e9, 1e9},
                              .step = 0.05}),
        field(&Chain::period,
              {.key = "period",
               .label = Text::tr("Period"),
               .help = Text::tr(
                   "The time to play the whole clip. A negative period plays the clip backwards."),
               .unit = Text::tr("ms"),
               .range = anyInteger,
               .step = 100}),
        field(&Chain::begin, {.key = "begin",
                              .label = Text::tr("Begin"),
                              .help = Text::tr("The graph node at which the chain begins."),
                              .isFreeText = true}),
        field(&Chain::end, {.key = "end",
                            .label = Text::tr("End"),
                            .help = Text::tr("The graph node at which the chain ends. A chain that "
                                             "begins and ends at the same node is a loop."),
                            .isFreeText = true}),
        field(&Chain::periodDeviation,
              {.key = "periodDeviation",
               .label = Text::tr("Deviation"),
               .help = Text::tr(
                   "Each time the chain starts, its period is lengthened by a random time less "
                   "than this. In game timing, a chain with a deviation also starts at phase 0."),
               .unit = Text::tr("ms"),
               .range = anyInteger,
               .step = 100}),
        field(&Chain::enableReverse,
              {.key = "enableReverse",
               .label = Text::tr("Reverses"),
               .help = Text::tr("While this chain plays, a requested chain with the same clip "
                                "takes over at once, at the same phase.")}),
        field(&Chain::sound, {.key = "sound",
                              .label = Text::tr("Sound"),
                              .help = Text::tr("The sound event that is triggered when the chain "
                                               "starts, and each time it loops."),
                              .whenUnset = Text::tr("None"),
                              .isFreeText = true}),
        field(&Chain::followsClip,
              {.key = "followsClip",
               .label = Text::tr("Follows clip"),
               .help = Text::tr("In smooth timing, the period is the length of the clip, whatever "
                                "that becomes. Only the period's sign counts.")}),
    };
}

} // namespace

const RecordType& Chain::recordType() {
    return perLanguage([] {
        return RecordType{.element = "chain",
                          .label = Text::tr("Chain"),
                          .create = createRecord<Chain>,
                          .fields = chainFields()};
    });
}

const RecordType& NodePlace::recordType() {
    constexpr Range canvas{-100'000, 100'000};
    return perLanguage([&] {
        return RecordType{
            .element = "place",
            .label = Text::tr("Node"),
            .create = createRecord<NodePlace>,
            .fields =
                {field(
                     &NodePlace::x,
                     {.key = "x",
                      .label = Text::tr("X"),
                      .help = Text::tr(
                          "The node's horizontal position in the graph, increasing to the right."),
                      .range = canvas,
                      .step = 10}),
                 field(&NodePlace::y,
                       {.key = "y",
                        .label = Text::tr("Y"),
                        .help = Text::tr(
                            "The node's vertical position in the graph, increasing downwards."),
                        .range = canvas,
                        .step = 10})},
            .isListed = false};
    });
}

const RecordType& ChainRequest::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "request",
            .label = Text::tr("Request"),
            .create = createRecord<ChainRequest>,
            .fields = {field(&ChainRequest::tick,
                             {.key = "tick",
                              .label = Text::tr("Tick"),
                              .help = Text::tr("The preview makes the request just before this "
                                               "tick. A tick lasts 100 ms."),
                              .range = {1, lastScriptedTick}}),
                       field(&ChainRequest::kind,
                             {.key = "kind",
                              .label = Text::tr("Kind"),
                              .help = Text::tr(
                                  "Whether the request asks for a route to a chain, asks for a "
                                  "route to a node, or sets a chain at once."),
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
    });
}

const RecordType& ChainGroup::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "group",
            .label = Text::tr("Group"),
            .create = createRecord<ChainGroup>,
            .fields =
                {field(&ChainGroup::node,
                       {.key = "node",
                        .label = Text::tr("Model's node"),
                        .help = Text::tr(
                            "The group animates the part of the model that contains this node."),
                        .whenUnset = Text::tr("The whole model"),
                        .isFreeText = true,
                        .namesNode = true}),
                 field(&ChainGroup::setPhaseRecursive,
                       {.key = "setPhaseRecursive",
                        .label = Text::tr("Phase to all"),
                        .help = Text::tr("Model parts nested in this group's part also follow "
                                         "the group's phase, but not its clip.")})},
            .childTypes = {&Chain::recordType(), &NodePlace::recordType(),
                           &ChainRequest::recordType()}};
    });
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
