#include "model/units/wreck_curves.h"

namespace sandtable {

FedCurves withWreckCurves(FedCurves curves, const Model& model, int wreck) {
    // A curve shows its node while its signal is above zero. These signals cross zero at the least
    // health.
    constexpr double steepness = 1e6;
    constexpr int alive = -1; // No designer's signal has a negative number.
    constexpr int dead = -2;
    for (const int signal : {alive, dead}) {
        Feed& feed = curves.feeds.emplace_back();
        feed.signal.set(signal);
        feed.source.set(UnitSignal::Health);
        feed.scale.set(signal == alive ? steepness : -steepness);
        feed.offset.set(signal == alive ? -1 : 1);
    }
    std::vector<bool> isCovered; // The node or an ancestor has a curve.
    for (const Node& node : model.nodes) {
        const bool isUnderCurve = node.parent >= 0 && isCovered[node.parent];
        if (!isUnderCurve && !node.name.isEmpty()) {
            Curve curve;
            curve.name = node.name;
            curve.kind.set(CurveType::Visible);
            curve.signal.set(std::ssize(isCovered) == wreck ? dead : alive);
            curves.set.children.push_back(curve.clone());
        }
        isCovered.push_back(isUnderCurve || !node.name.isEmpty());
    }
    return curves;
}

} // namespace sandtable
