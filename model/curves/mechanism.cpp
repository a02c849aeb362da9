#include "model/curves/mechanism.h"

#include <set>

namespace sandtable {
namespace {

constexpr double secondsBeforehand = 30;

/// Legacy finds a model animation's nodes by the start of their names, and Current its clip by
/// name.
std::optional<Binding> bindClip(Response& response, const Model& model) {
    if (response.engine == Engine::Current) {
        const std::optional<int> clip = model.findClip(response.curve.name);
        return clip ? std::optional(Binding{.clip = clip}) : std::nullopt;
    }
    const QString prefix = response.curve.name.section('.', 0, 0);
    for (int clip = 0; clip < std::ssize(model.clips); ++clip) {
        Binding binding{.clip = clip};
        float longest = 0;
        for (const NodeMotion& motion : model.clips[clip].motions) {
            if (model.nodes[motion.node].name.startsWith(prefix)) {
                binding.nodes.push_back(motion.node);
                longest = std::max(longest, motion.seconds());
            }
        }
        if (!binding.nodes.empty()) {
            response.seconds = response.curve.seconds.isSet() ? response.seconds : longest;
            return binding;
        }
    }
    return std::nullopt;
}

bool suits(const Response& response, const Node& node) {
    return response.type != CurveType::Model && plays(response.engine, response.type) &&
           (node.isTransform || (response.engine == Engine::Current && !response.curve.isMotion()));
}

void bindModel(Mechanism& mechanism, int number) {
    const Model& model = *mechanism.models[number];
    std::multimap<QString, int> byName;
    for (int index = 0; index < std::ssize(mechanism.responses); ++index) {
        Response& response = mechanism.responses[index];
        byName.emplace(response.curve.name, index);
        if (auto binding =
                response.type == CurveType::Model ? bindClip(response, model) : std::nullopt) {
            binding->response = index;
            binding->model = number;
            mechanism.bindings.push_back(*binding);
        }
    }
    byName.erase(QString());
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        for (auto [each, end] = byName.equal_range(model.nodes[node].name); each != end; ++each) {
            if (suits(mechanism.responses[each->second], model.nodes[node])) {
                mechanism.bindings.push_back({each->second, number, {node}});
            }
        }
    }
}

} // namespace

Mechanism::Mechanism(std::vector<Response> curves, std::vector<ModelPtr> vehicle)
    : responses(std::move(curves)), models(std::move(vehicle)) {
    for (int model = 0; model < std::ssize(models); ++model) {
        bindModel(*this, model);
    }
    std::set<int> taken;
    for (auto binding = bindings.rbegin(); binding != bindings.rend(); ++binding) {
        const Response& response = responses[binding->response];
        binding->isSilenced =
            response.engine == Engine::Legacy && !taken.insert(*response.curve.signal).second;
    }
}

std::optional<int> Mechanism::responseOf(RecordId curve) const {
    return indexOf(responses, [curve](const Response& each) { return each.curve.id == curve; });
}

MechanismPlayer::MechanismPlayer(const Mechanism& mechanism, const CurveSet& set,
                                 const Recordings& recordings, double fps)
    : m_mechanism(mechanism), m_fps(fps), m_wheelTurns(set.wheelTurns()) {
    std::map<int, int> places;
    for (const Signal* signal : set.all<Signal>()) {
        if (places.emplace(*signal->number, m_sources.size()).second) {
            m_sources.push_back({signal, recordings.contains(signal->id) ? recordings.at(signal->id)
                                                                         : Track<float>()});
        }
    }
    m_values.resize(m_sources.size() + 1);
    readSignals(0);
    for (const Response& response : mechanism.responses) {
        glm::ivec3& wires = m_wires.emplace_back(static_cast<int>(m_sources.size()));
        for (int slot = 0; slot < 3; ++slot) {
            const int number = response.signalNumbers[slot].value_or(-1);
            if (number >= 0 && places.contains(number) &&
                (response.engine == Engine::Current || number < legacySignals)) {
                wires[slot] = places.at(number);
            }
        }
        Following state = response.start();
        for (int frame = 0; frame < secondsBeforehand * fps; ++frame) {
            const Following before = state;
            response.step(state, valuesOf(m_first.size()), static_cast<float>(1 / fps));
            if (state == before) {
                break;
            }
        }
        m_first.push_back(state);
    }
    m_states = m_first;
}

float MechanismPlayer::signalAt(int number, int frame) const {
    const auto source = std::ranges::find(m_sources, number,
                                          [](const Source& each) { return *each.signal->number; });
    return source == m_sources.end()
               ? 0
               : source->signal->valueAt(frame / m_fps, &source->recording, m_wheelTurns);
}

void MechanismPlayer::readSignals(int frame) {
    std::ranges::transform(m_sources, m_values.begin(), [&](const Source& source) {
        return source.signal->valueAt(frame / m_fps, &source.recording, m_wheelTurns);
    });
}

glm::vec3 MechanismPlayer::valuesOf(std::size_t response) const {
    const glm::ivec3 wires = m_wires[response];
    return {m_values[wires.x], m_values[wires.y], m_values[wires.z]};
}

const std::vector<Following>& MechanismPlayer::statesAt(int frame) {
    if (frame < m_frame) {
        m_states = m_first;
        m_frame = 0;
    }
    while (m_frame < frame) {
        readSignals(++m_frame);
        for (std::size_t index = 0; index < m_states.size(); ++index) {
            m_mechanism.responses[index].step(m_states[index], valuesOf(index),
                                              static_cast<float>(1 / m_fps));
        }
    }
    return m_states;
}

} // namespace sandtable
