#include "model/curves/mechanism_pose.h"

#include "model/assets/pose.h"
#include "model/core/color.h"

namespace sandtable {
namespace {

glm::vec3 inGamut(glm::vec3 color) {
    return glm::clamp(color, 0.0F, 1.0F);
}

/// Each signal's colour by its smoothed value.
glm::vec3 mixed(const Response& response, glm::vec3 first, const Following& state) {
    const auto further = [&](int slot, const Setting<glm::dvec3>& color) {
        return response.signalNumbers[slot] ? inGamut(*color) * state.x[slot] : glm::vec3(0);
    };
    return inGamut(inGamut(first) * state.x.x + further(1, response.curve.color2) +
                   further(2, response.curve.color3));
}

/// Legacy lights its colours as they are displayed, and Current in linear light.
void shade(const Response& response, const Following& state, MeshLook& look) {
    const Curve& curve = response.curve;
    if (response.engine == Engine::Legacy) {
        const glm::vec3 x =
            response.type == CurveType::MaterialRgb ? state.x : glm::vec3(state.x.x);
        const glm::vec3 levels(response.valueAt(x.r), response.valueAt(x.g), response.valueAt(x.b));
        look.color = linearColor(inGamut(displayedColor(look.color) * levels));
        look.emission = linearColor(inGamut(glm::vec3(*curve.emission) * x));
        return;
    }
    if (!response.points.empty()) {
        look.color =
            inGamut(look.color * inGamut(*curve.color) * response.valueAt(response.input(state)));
    }
    look.emission =
        mixed(response, curve.emission.isSet() ? glm::vec3(*curve.emission) : look.emission, state);
}

Lamp lampOf(const Response& response, const Following& state, int node, float level) {
    const Curve& curve = response.curve;
    const double turn = glm::radians(*curve.turn);
    const double tilt = glm::radians(*curve.tilt);
    return {node,
            mixed(response, *curve.color, state),
            static_cast<float>(*curve.maxIntensity) * level,
            {std::cos(tilt) * std::sin(turn), std::sin(tilt), -std::cos(tilt) * std::cos(turn)},
            curve.outerAngle.isSet() ? std::optional<float>(*curve.outerAngle) : std::nullopt};
}

class Articulator {
public:
    explicit Articulator(Articulation base) : m_model(*base.model), m_result(std::move(base)) {}

    void apply(const Binding& binding, const Response& response, const Following& state,
               float amount) {
        switch (response.type) {
        case CurveType::Rotation:
        case CurveType::Translation:
            m_result.locals[binding.nodes[0]] *= response.motionBy(amount);
            break;
        case CurveType::Model: play(binding, response.engine, amount); break;
        case CurveType::Light:
            m_result.lamps.push_back(lampOf(response, state, binding.nodes[0], amount));
            break;
        case CurveType::Visible:
            for (std::size_t mesh = 0; mesh < m_model.meshes.size() && amount == 0; ++mesh) {
                m_result.meshes[mesh].isShown &=
                    !m_model.isWithin(m_model.meshes[mesh].node, binding.nodes[0]);
            }
            break;
        default:
            if (MeshLook* look = lastLookUnder(binding.nodes[0])) {
                shade(response, state, *look);
            }
        }
    }

    Articulation finish() {
        m_result.nodes = inModelSpace(m_model, m_result.locals);
        return std::move(m_result);
    }

private:
    /// Legacy plays each node to that share of its own path, and Current the clip to that second.
    void play(const Binding& binding, Engine engine, float x) {
        for (const NodeMotion& motion : m_model.clips[*binding.clip].motions) {
            if (engine == Engine::Current || std::ranges::count(binding.nodes, motion.node) > 0) {
                m_result.locals[motion.node] =
                    localMatrix(motion, engine == Engine::Current ? x : x * motion.seconds(),
                                m_model.nodes[motion.node].local);
            }
        }
    }

    /// Of several, both engines change that one alone.
    MeshLook* lastLookUnder(int node) {
        for (std::size_t mesh = m_model.meshes.size(); mesh-- > 0;) {
            if (m_model.isWithin(m_model.meshes[mesh].node, node)) {
                return &m_result.meshes[mesh];
            }
        }
        return nullptr;
    }

    const Model& m_model;
    Articulation m_result;
};

} // namespace

Articulation articulate(const Mechanism& mechanism, int model, std::span<const Following> states,
                        std::optional<HeldMotion> held) {
    return articulate(atRest(mechanism.models[model]), mechanism, model, states, held);
}

Articulation articulate(Articulation base, const Mechanism& mechanism, int model,
                        std::span<const Following> states, std::optional<HeldMotion> held) {
    Articulator articulator(std::move(base));
    for (const Binding& binding : mechanism.bindings) {
        const Response& response = mechanism.responses[binding.response];
        const Following& state = states[binding.response];
        const std::optional<float> amount = held && held->response == binding.response
                                                ? held->amount
                                            : binding.isSilenced ? std::nullopt
                                                                 : response.output(state);
        if (binding.model == model && amount && std::isfinite(*amount) &&
            std::isfinite(response.input(state))) {
            articulator.apply(binding, response, state, *amount);
        }
    }
    return articulator.finish();
}

} // namespace sandtable
