#pragma once

#include "model/curves/mechanism.h"
#include "model/units/feed.h"

namespace sandtable {

/// A curve set as one army plays it on its model: by the Current engine's rules, whichever the
/// set names.
struct CurveRig {
    /// Where one signal's value comes from. One that nothing feeds has a scale of 0.
    struct Wire {
        UnitSignal source = UnitSignal::Time;
        float scale = 0;
        float offset = 0;

        bool operator==(const Wire&) const = default;
    };

    /// How one response is fed. A frame keeps only those of its smoothed signals that can change.
    struct SignalBinding {
        std::array<Wire, 3> wires;
        int firstKept = 0; ///< Among those of the whole rig.
        int kept = 0;      ///< None of a fixed signal, and else the first or all three.
    };

    CurveRig(const CurveSet& source, const std::vector<Feed>& feeds, const ModelPtr& model);

    [[nodiscard]] Wire wireOf(std::optional<int> signal) const;

    /// Of the curves that move nothing on the model.
    [[nodiscard]] Diagnostics problems(const QString& unit) const;

    bool operator==(const CurveRig& other) const;

    CurveSet set;
    Mechanism mechanism;
    std::map<int, Wire> fed;                   ///< By signal.
    std::vector<SignalBinding> signalBindings; ///< For each response.
    int keptSignals = 0;
};

} // namespace sandtable
