#pragma once

#include "model/assets/model.h"
#include "model/curves/curve_evaluator.h"
#include "model/curves/curve_set.h"
#include "model/curves/signal.h"
#include "model/platform/export.h"

namespace sandtable {

/// A curve at work on one model.
struct Binding {
    int evaluator = 0;
    int model = 0;
    std::vector<int> nodes{};  ///< One, but for a Legacy model animation; none for a Current one.
    std::optional<int> clip{}; ///< A model animation's.
    bool isSilenced = false;   ///< Under Legacy, a later one has taken its signal.
};

/// A set's curves, bound to its models by name as their engine would.
struct SANDTABLE_API Mechanism {
    Mechanism() = default;
    Mechanism(std::vector<CurveEvaluator> curves, std::vector<ModelPtr> vehicle);

    /// The first that was made from that curve's record, or none.
    [[nodiscard]] std::optional<int> evaluatorOf(RecordId curve) const;

    std::vector<CurveEvaluator> evaluators;
    std::vector<ModelPtr> models;
    std::vector<Binding> bindings; ///< In the order in which they are loaded.
};

/// Under Legacy, the signals are numbered from 0 to one less than this.
constexpr int legacySignals = 500;

/// Plays a mechanism by the drives of its set's signals. A frame does not depend on which were
/// asked for before. By frame 0 the game has run for a while with the signals as they then are, so
/// that a slider shows at once.
class SANDTABLE_API MechanismPlayer {
public:
    /// The mechanism and the set must outlive it. It copies the recordings that it needs.
    MechanismPlayer(const Mechanism& mechanism, const CurveSet& set, const Recordings& recordings,
                    double fps);

    [[nodiscard]] float signalAt(int number, int frame) const;

    /// One for each response. It is valid until the next call.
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
    double m_wheelTurns; ///< In a second.
    std::vector<Source> m_sources;
    std::vector<glm::ivec3> m_wires; ///< For each response, places in `m_values`.
    std::vector<float> m_values;     ///< Of each source, and then a 0.
    std::vector<CurveState> m_first;
    std::vector<CurveState> m_states;
    int m_frame = 0;
};

} // namespace sandtable
