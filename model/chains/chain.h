#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

namespace sandtable {

enum class ChainTiming { Game, Smooth };

/// An arrow of a graph: a clip that plays on the way from one node to another. Its name is what a
/// request asks for.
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

    [[nodiscard]] bool isLoop() const { return *begin == *end; }
};

/// Where the graph's node of this name is drawn. Nodes are otherwise only the chains' ends.
struct SANDTABLE_API NodePlace : RecordOf<NodePlace> {
    static const RecordType& recordType();

    Setting<int> x{0};
    Setting<int> y{0};
};

enum class RequestKind { Chain, Node, Set };

/// What a preview asks of its group just before a tick: the chain or the node of this name.
struct SANDTABLE_API ChainRequest : RecordOf<ChainRequest> {
    static const RecordType& recordType();

    Setting<int> tick{1};
    Setting<RequestKind> kind{RequestKind::Chain};
    Setting<double> phase{0}; ///< At which the chain stops. Unset plays it through.
};

/// One graph, which drives one part of a model. Its children are the records above, and the order
/// of its chains counts.
struct SANDTABLE_API ChainGroup : RecordOf<ChainGroup> {
    static const RecordType& recordType();

    Setting<QString> node; ///< The model's. Unset is the whole model.
    Setting<bool> setPhaseRecursive{false};

    /// The graph's, in the order in which chains and then places name them.
    [[nodiscard]] QStringList nodeNames() const;
};

/// The last tick for which a preview can be scripted.
constexpr int lastScriptedTick = 6000;

} // namespace sandtable
