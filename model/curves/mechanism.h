#pragma once

#include "model/assets/model.h"
#include "model/curves/curve_evaluator.h"
#include "model/curves/curve_set.h"
#include "model/curves/signal.h"
#include "model/platform/export.h"

namespace sandtable {

/// A curve bound to nodes or a clip of one model.
struct Binding {
    int evaluator = 0; ///< Index in Mechanism::evaluators.
    int model = 0;     ///< Index in Mechanism::models.
    /// The one bound node. A Legacy model animation may have several, and a Current one has none.
    std::vector<int> nodes{};
    std::optional<int> clip{}; ///< The clip that a model animation plays.
    bool isSilenced = false;   ///< Under Legacy, a later binding has taken the signal.
};

/// A set's curves, bound to its models by name as their engine would bind them.
struct SANDTABLE_API Mechanism {
    Mechanism() = default;
    Mechanism(std::vector<CurveEvaluator> curves, std::vector<ModelPtr> vehicle);

    /// Returns the index of the first evaluator that was made from the curve's record, or none.
    [[nodiscard]] std::optional<int> evaluatorOf(RecordId curve) const;

    std::vector<CurveEvaluator> evaluators;
    std::vector<ModelPtr> models;
    std::vector<Binding> bindings; ///< In the order in which the engine loads them.
};

/// The number of signals that the Legacy engine has. They are numbered from 0.
constexpr int legacySignals = 500;

/// Plays a mechanism, with each signal driven as its `Signal` record says. A frame does not depend
/// on which frames were asked for before. The curves have already settled on the signals' values by
/// frame 0, so that moving a slider shows at once.
class SANDTABLE_API MechanismPlayer {
public:
    /// The mechanism and the set must outlive the player, which copies the recordings that it
    /// needs.
    MechanismPlayer(const Mechanism& mechanism, const CurveSet& set, const Recordings& recordings,
                    double fps);

    [[nodiscard]] float signalAt(int number, int frame) const;

    /// Returns one state for each evaluator. The result is valid until the next call.
    const std::vector<CurveState>& statesAt(int frame);

private:
    struct Source {
        const Signal* signal;
        Track<float> recording;
    };

    void readSignals(int frame);
    [[nodiscard]] glm::vec3 valuesOf(std::size_t evaluator) const;

    const Mechanism& m_mechanism;
    double m_fps;
    double m_wheelTurnsPerSecond; ///< At the set's speed.
    std::vector<Source> m_sources;
    std::vector<glm::ivec3>
        m_valueIndices;          ///< For each evaluator, its signals' indices in `m_values`.
    std::vector<float> m_values; ///< The value of each source, then a 0 for missing signals.
    std::vector<CurveState> m_initialStates;
    std::vector<CurveState> m_states;
    int m_frame = 0;
};

} // namespace sandtable
