#include "model/curves/mechanism.h"

#include <set>

namespace sandtable {
namespace {

constexpr double warmUpSeconds = 30;

/// Binds a model animation. Legacy finds its nodes by the start of their names, and Current finds
/// its clip by name.
std::optional<Binding> bindClip(CurveEvaluator& evaluator, const Model& model) {
    if (evaluator.engine == Engine::Current) {
        const std::optional<int> clip = model.findClip(evaluator.curve.name);
        return clip ? std::optional(Binding{.clip = clip}) : std::nullopt;
    }
    const QString prefix = evaluator.curve.name.section('.', 0, 0);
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
            evaluator.seconds = evaluator.curve.seconds.isSet() ? evaluator.seconds : longest;
            return binding;
        }
    }
    return std::nullopt;
}

bool canBind(const CurveEvaluator& evaluator, const Node& node) {
    return evaluator.type != CurveType::Model && plays(evaluator.engine, evaluator.type) &&
           (node.isTransform ||
            (evaluator.engine == Engine::Current && !evaluator.curve.isMotion()));
}

void bindModel(Mechanism& mechanism, int number) {
    const Model& model = *mechanism.models[number];
    std::multimap<QString, int> byName;
    for (int index = 0; index < std::ssize(mechanism.evaluators); ++index) {
        CurveEvaluator& evaluator = mechanism.evaluators[index];
        byName.emplace(evaluator.curve.name, index);
        if (auto binding =
                evaluator.type == CurveType::Model ? bindClip(evaluator, model) : std::nullopt) {
            binding->evaluator = index;
            binding->model = number;
            mechanism.bindings.push_back(*binding);
        }
    }
    byName.erase(QString());
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        for (auto [each, end] = byName.equal_range(model.nodes[node].name); each != end; ++each) {
            if (canBind(mechanism.evaluators[each->second], model.nodes[node])) {
                mechanism.bindings.push_back({each->second, number, {node}});
            }
        }
    }
}

} // namespace

Mechanism::Mechanism(std::vector<CurveEvaluator> curves, std::vector<ModelPtr> vehicle)
    : evaluators(std::move(curves)), models(std::move(vehicle)) {
    for (int model = 0; model < std::ssize(models); ++model) {
        bindModel(*this, model);
    }
    std::set<int> taken;
    for (auto binding = bindings.rbegin(); binding != bindings.rend(); ++binding) {
        const CurveEvaluator& evaluator = evaluators[binding->evaluator];
        binding->isSilenced =
            evaluator.engine == Engine::Legacy && !taken.insert(*evaluator.curve.signal).second;
    }
}

std::optional<int> Mechanism::evaluatorOf(RecordId curve) const {
    return indexOf(evaluators,
                   [curve](const CurveEvaluator& each) { return each.curve.id == curve; });
}

MechanismPlayer::MechanismPlayer(const Mechanism& mechanism, const CurveSet& set,
                                 const Recordings& recordings, double fps)
    : m_mechanism(mechanism), m_fps(fps), m_wheelTurnsPerSecond(set.wheelTurnsPerSecond()) {
    std::map<int, int> sourceIndices;
    for (const Signal* signal : set.all<Signal>()) {
        if (sourceIndices.emplace(*signal->number, m_sources.size()).second) {
            m_sources.push_back({signal, recordings.contains(signal->id) ? recordings.at(signal->id)
                                                                         : Track<float>()});
        }
    }
    m_values.resize(m_sources.size() + 1);
    readSignals(0);
    for (const CurveEvaluator& evaluator : mechanism.evaluators) {
        glm::ivec3& indices = m_valueIndices.emplace_back(static_cast<int>(m_sources.size()));
        for (int slot = 0; slot < 3; ++slot) {
            const int number = evaluator.signalNumbers[slot].value_or(-1);
            if (number >= 0 && sourceIndices.contains(number) &&
                (evaluator.engine == Engine::Current || number < legacySignals)) {
                indices[slot] = sourceIndices.at(number);
            }
        }
        CurveState state = evaluator.start();
        for (int frame = 0; frame < warmUpSeconds * fps; ++frame) {
            const CurveState before = state;
            evaluator.step(state, valuesOf(m_initialStates.size()), static_cast<float>(1 / fps));
            if (state == before) {
                break;
            }
        }
        m_initialStates.push_back(state);
    }
    m_states = m_initialStates;
}

float MechanismPlayer::signalAt(int number, int frame) const {
    const auto source = std::ranges::find(m_sources, number,
                                          [](const Source& each) { return *each.signal->number; });
    return source == m_sources.end()
               ? 0
               : source->signal->valueAt(frame / m_fps, &source->recording, m_wheelTurnsPerSecond);
}

void MechanismPlayer::readSignals(int frame) {
    std::ranges::transform(m_sources, m_values.begin(), [&](const Source& source) {
        return source.signal->valueAt(frame / m_fps, &source.recording, m_wheelTurnsPerSecond);
    });
}

glm::vec3 MechanismPlayer::valuesOf(std::size_t evaluator) const {
    const glm::ivec3 indices = m_valueIndices[evaluator];
    return {m_values[indices.x], m_values[indices.y], m_values[indices.z]};
}

const std::vector<CurveState>& MechanismPlayer::statesAt(int frame) {
    if (frame < m_frame) {
        m_states = m_initialStates;
        m_frame = 0;
    }
    while (m_frame < frame) {
        readSignals(++m_frame);
        for (std::size_t index = 0; index < m_states.size(); ++index) {
            m_mechanism.evaluators[index].step(m_states[index], valuesOf(index),
                                               static_cast<float>(1 / m_fps));
        }
    }
    return m_states;
}

} // namespace sandtable
