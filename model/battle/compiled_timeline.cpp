#include "model/battle/compiled_timeline.h"

#include <limits>

namespace sandtable {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// The first frame on which two lists of keyframes or of commands differ, or `never`.
template <class List> int firstDifferenceOf(const List& a, const List& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? never : inA->frame, inB == b.end() ? never : inB->frame);
}

} // namespace

std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b) {
    int first = never;
    for (std::size_t army = 0; army < a.commands.size(); ++army) {
        first = std::min(first, firstDifferenceOf(a.commands[army], b.commands[army]));
    }
    for (std::size_t unit = 0; unit < a.keyframeListOf.size(); ++unit) {
        const bool isLikeLast = unit > 0 && a.keyframeListOf[unit] == a.keyframeListOf[unit - 1] &&
                                b.keyframeListOf[unit] == b.keyframeListOf[unit - 1];
        if (!isLikeLast) {
            first = std::min(first, firstDifferenceOf(a.keyframeLists[a.keyframeListOf[unit]],
                                                      b.keyframeLists[b.keyframeListOf[unit]]));
        }
    }
    return first == never ? std::nullopt : std::optional(first);
}

} // namespace sandtable
