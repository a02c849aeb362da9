#include "model/curves/mechanism_pose.h"

#include "model/animation/pose.h"
#include "model/core/color.h"
#include "model/geometry/trigonometry.h"

namespace sandtable {
namespace {

glm::vec3 inGamut(glm::vec3 color) {
    return glm::clamp(color, 0.0F, 1.0F);
}

/// Returns the sum of the signals' colours, each weighted by its smoothed value.
glm::vec3 mixed(const CurveEvaluator& evaluator, glm::vec3 first, const CurveState& state) {
    const auto further = [&](int slot, const Setting<glm::dvec3>& color) {
        return evaluator.signalNumbers[slot] ? inGamut(*color) * state.x[slot] : glm::vec3(0);
    };
    return inGamut(inGamut(first) * state.x.x + further(1, evaluator.curve.color2) +
                   further(2, evaluator.curve.color3));
}

/// Applies a material curve. Legacy computes in display colours, and Current in linear light.
void shade(const CurveEvaluator& evaluator, const CurveState& state, MeshAppearance& appearance) {
    const Curve& curve = evaluator.curve;
    if (evaluator.engine == Engine::Legacy) {
        const glm::vec3 x =
            evaluator.type == CurveType::MaterialRgb ? state.x : glm::vec3(state.x.x);
        const glm::vec3 levels(evaluator.valueAt(x.r), evaluator.valueAt(x.g),
                               evaluator.valueAt(x.b));
        appearance.color = linearColor(inGamut(displayedColor(appearance.color) * levels));
        appearance.emission = linearColor(inGamut(glm::vec3(*curve.emission) * x));
        return;
    }
    if (!evaluator.points.empty()) {
        appearance.color = inGamut(appearance.color * inGamut(*curve.color) *
                                   evaluator.valueAt(evaluator.input(state)));
    }
    appearance.emission =
        mixed(evaluator, curve.emission.isSet() ? glm::vec3(*curve.emission) : appearance.emission,
              state);
}

Lamp lampOf(const CurveEvaluator& evaluator, const CurveState& state, int node, float level) {
    const Curve& curve = evaluator.curve;
    const double turn = *curve.turn;
    const double tilt = *curve.tilt;
    return {node,
            mixed(evaluator, *curve.color, state),
            static_cast<float>(*curve.maxIntensity) * level,
            {cosine(tilt) * sine(turn), sine(tilt), -cosine(tilt) * cosine(turn)},
            curve.outerAngle.isSet() ? std::optional<float>(*curve.outerAngle) : std::nullopt};
}

class MechanismPoser {
public:
    explicit MechanismPoser(PosedModel base) : m_model(*base.model), m_result(std::move(base)) {}

    void apply(const Binding& binding, const CurveEvaluator& evaluator, const CurveState& state,
               float amount) {
        switch (evaluator.type) {
        case CurveType::Rotation:
        case CurveType::Translation:
            m_result.locals[binding.nodes[0]] *= evaluator.motionBy(amount);
            break;
        case CurveType::Model: play(binding, evaluator.engine, amount); break;
        case CurveType::Light:
            m_result.lamps.push_back(lampOf(evaluator, state, binding.nodes[0], amount));
            break;
        case CurveType::Visible:
            for (std::size_t mesh = 0; mesh < m_model.meshes.size() && amount == 0; ++mesh) {
                m_result.meshes[mesh].isShown &=
                    !m_model.isWithin(m_model.meshes[mesh].node, binding.nodes[0]);
            }
            break;
        default:
            if (MeshAppearance* appearance = lastAppearanceUnder(binding.nodes[0])) {
                shade(evaluator, state, *appearance);
            }
        }
    }

    PosedModel finish() {
        m_result.nodes = inModelSpace(m_model, m_result.locals);
        return std::move(m_result);
    }

private:
    /// Plays a model animation. Under Legacy, `x` is a fraction of each node's own track. Under
    /// Current, it is a time in the clip, in seconds.
    void play(const Binding& binding, Engine engine, float x) {
        for (const NodeMotion& motion : m_model.clips[*binding.clip].motions) {
            if (engine == Engine::Current || std::ranges::count(binding.nodes, motion.node) > 0) {
                m_result.locals[motion.node] =
                    localMatrix(motion, engine == Engine::Current ? x : x * motion.seconds(),
                                m_model.nodes[motion.node].local);
            }
        }
    }

    /// Returns the appearance of the last mesh under the node, the only one that the engines
    /// change.
    MeshAppearance* lastAppearanceUnder(int node) {
        for (std::size_t mesh = m_model.meshes.size(); mesh-- > 0;) {
            if (m_model.isWithin(m_model.meshes[mesh].node, node)) {
                return &m_result.meshes[mesh];
            }
        }
        return nullptr;
    }

    const Model& m_model;
    PosedModel m_result;
};

} // namespace

PosedModel poseModel(const Mechanism& mechanism, int model, std::span<const CurveState> states,
                     std::optional<MotionOverride> motionOverride) {
    return poseModel(atRest(mechanism.models[model]), mechanism, model, states, motionOverride);
}

PosedModel poseModel(PosedModel base, const Mechanism& mechanism, int model,
                     std::span<const CurveState> states,
                     std::optional<MotionOverride> motionOverride) {
    MechanismPoser poser(std::move(base));
    for (const Binding& binding : mechanism.bindings) {
        const CurveEvaluator& evaluator = mechanism.evaluators[binding.evaluator];
        const CurveState& state = states[binding.evaluator];
        const std::optional<float> amount =
            motionOverride && motionOverride->evaluator == binding.evaluator
                ? motionOverride->amount
            : binding.isSilenced ? std::nullopt
                                 : evaluator.output(state);
        if (binding.model == model && amount && std::isfinite(*amount) &&
            std::isfinite(evaluator.input(state))) {
            poser.apply(binding, evaluator, state, *amount);
        }
    }
    return poser.finish();
}

} // namespace sandtable
