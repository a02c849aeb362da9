#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

namespace sandtable {

/// Whether chains play on the game's ticks of 100 ms, or continuously with cross-fades.
enum class ChainTiming { Game, Smooth };

/// An edge of an animation graph: a clip that plays on the way from one node to another. Requests
/// ask for a chain by its name. A chain that begins and ends at the same node is a loop, and any
/// other is a transition.
struct SANDTABLE_API Chain : RecordOf<Chain> {
    static const RecordType& recordType();

    Setting<QString> clip;
    Setting<double> phase{0};
    Setting<int> period{2000}; ///< Milliseconds; negative plays backwards.
    Setting<QString> begin{"NONE"};
    Setting<QString> end{"NONE"};
    Setting<int> periodDeviation{0};
    Setting<bool> enableReverse{false};
    Setting<QString> sound;
    Setting<bool> followsClip{false}; ///< See `withPeriodsOfClips`.

    [[nodiscard]] bool isLoop() const { return *begin == *end; }
};

/// Where the graph node with this record's name is drawn. Apart from this record, a node exists
/// only as the begin or end of a chain.
struct SANDTABLE_API NodePlace : RecordOf<NodePlace> {
    static const RecordType& recordType();

    Setting<int> x{0};
    Setting<int> y{0};
};

/// Whether a request asks for a route to a chain, a route to a node, or a jump to a chain.
enum class RequestKind { Chain, Node, Set };

/// A request that the preview makes of a group just before a tick. The record's name is the name of
/// the requested chain or node.
struct SANDTABLE_API ChainRequest : RecordOf<ChainRequest> {
    static const RecordType& recordType();

    Setting<int> tick{1};
    Setting<RequestKind> kind{RequestKind::Chain};
    Setting<double> phase{0}; ///< The phase at which the chain stops. If unset, it plays through.
};

/// One animation graph, which drives one part of a model. Its children are `Chain`s, `NodePlace`s
/// and `ChainRequest`s. The order of the chains matters.
struct SANDTABLE_API ChainGroup : RecordOf<ChainGroup> {
    static const RecordType& recordType();

    Setting<QString> node; ///< The model's node that it drives. Unset means the whole model.
    Setting<bool> setPhaseRecursive{false};

    /// Returns the graph's node names, in the order in which the chains and then the `NodePlace`s
    /// mention them.
    [[nodiscard]] QStringList nodeNames() const;
};

/// The last tick at which a preview can have a request or a situation.
constexpr int lastScriptedTick = 6000;

} // namespace sandtable
