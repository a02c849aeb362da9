#pragma once

#include "model/curves/mechanism.h"
#include "model/platform/export.h"
#include "model/units/feed.h"

namespace sandtable {

/// A curve set bound to the model of one batch of units. It plays by the Current engine's rules,
/// whichever engine the set names.
struct SANDTABLE_API CurveRig {
    /// Where one signal's value comes from. A signal that nothing feeds has a scale of 0.
    struct SignalInput {
        UnitSignal source = UnitSignal::Time;
        float scale = 0;
        float offset = 0;

        bool operator==(const SignalInput&) const = default;
    };

    /// The inputs of one curve. A frame keeps only those of its smoothed signals that can change.
    struct SignalBinding {
        std::array<SignalInput, 3> inputs;
        int firstKept = 0; ///< Index among the signals that the rig keeps.
        int kept = 0; ///< How many are kept: 0 for a fixed signal, and else the first or all 3.
    };

    CurveRig(const CurveSet& source, const std::vector<Feed>& feeds, const ModelPtr& model);

    [[nodiscard]] SignalInput inputOf(std::optional<int> signal) const;

    /// Whether a curve's smoothed signals are always those of a curve of the other rig.
    [[nodiscard]] bool smoothsLike(std::size_t curve, const CurveRig& other,
                                   std::size_t otherCurve) const;

    /// A warning for each fed curve that moves nothing on the model. `unit` is the unit type's
    /// name.
    [[nodiscard]] Diagnostics problems(const QString& unit) const;

    bool operator==(const CurveRig& other) const;

    CurveSet set;
    Mechanism mechanism;
    std::map<int, SignalInput> inputOfSignal;  ///< By signal number.
    std::vector<SignalBinding> signalBindings; ///< By curve.
    int keptSignals = 0; ///< How many entries each unit has in `Units::curves`.
};

} // namespace sandtable
