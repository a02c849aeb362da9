#include "model/presentation/collapse.h"

#include "model/animation/pose.h"

namespace sandtable {
namespace {

int physicsStepAt(float seconds) {
    return qRound(static_cast<double>(seconds) * CollapsePhysics::stepsASecond);
}

/// The members that fall on each step before `goal`.
std::map<int, std::vector<int>> fallsByStep(const FallTimes& falls, int goal) {
    std::map<int, std::vector<int>> due;
    for (int member = 0; member < std::ssize(falls); ++member) {
        if (falls[member] && physicsStepAt(*falls[member]) < goal) {
            due[std::max(0, physicsStepAt(*falls[member]))].push_back(member);
        }
    }
    return due;
}

} // namespace

std::vector<CollapsePiece> collapsePiecesOf(const Model& model,
                                            std::span<const Pieces::Piece> ofNode,
                                            std::span<const glm::mat4> matrices) {
    std::vector<CollapsePiece> pieces;
    for (const Pieces::Piece& piece : ofNode) {
        pieces.push_back({piece.member, piece.kind});
    }
    for (const Mesh& mesh : model.meshes) {
        for (const std::uint32_t vertex : mesh.indices) {
            pieces[mesh.node].corners.emplace_back(matrices[mesh.node] *
                                                   glm::vec4(mesh.positions[vertex], 1));
        }
    }
    return pieces;
}

Collapse::Collapse(CollapseSite site) : m_site(std::move(site)), m_keys(m_site.pieces.size()) {}

void Collapse::restart() {
    constexpr std::size_t bytesOfCorner = 60; // With its share of Bullet's triangles and trees.
    m_physics.emplace(m_site);
    m_step = 0;
    m_released.clear();
    m_keys.assign(m_keys.size(), {});
    m_bytes = 0;
    for (const CollapsePiece& piece : m_site.pieces) {
        m_bytes += piece.corners.size() * bytesOfCorner;
    }
}

bool Collapse::agreesWith(const FallTimes& falls, float seconds) const {
    const int goal = physicsStepAt(seconds);
    const std::map<int, std::vector<int>> due = fallsByStep(falls, goal);
    const int shared = std::min(goal, m_step);
    return std::equal(due.begin(), due.lower_bound(shared), m_released.begin(),
                      m_released.lower_bound(shared));
}

bool Collapse::advance(const FallTimes& falls, float seconds, QDeadlineTimer deadline) {
    const int goal = physicsStepAt(seconds);
    const std::map<int, std::vector<int>> due = fallsByStep(falls, goal);
    if (!m_physics || !agreesWith(falls, seconds)) {
        restart();
    }
    while (m_step < goal) {
        const auto next = due.lower_bound(m_step);
        if (next != due.end() && next->first == m_step) {
            m_physics->release(m_released.insert(*next).first->second);
        }
        if (m_physics->isAtRest()) {
            const auto later = due.upper_bound(m_step);
            m_step = later == due.end() ? goal : later->first;
            continue;
        }
        m_physics->step();
        ++m_step;
        record();
        if (deadline.hasExpired()) {
            break;
        }
    }
    return m_step >= goal;
}

void Collapse::record() {
    for (const auto& [piece, motion] : m_physics->movingPieces()) {
        m_keys[piece].push_back({m_step, motion.translation, motion.rotation});
        m_bytes += sizeof(Key);
    }
}

glm::mat4 Collapse::motionOf(std::size_t piece, float seconds) const {
    const std::vector<Key>& keys = m_keys[piece];
    const auto after = std::ranges::upper_bound(keys, physicsStepAt(seconds), {}, &Key::step);
    return after == keys.begin()
               ? glm::mat4(1)
               : Transform{(after - 1)->translation, (after - 1)->rotation}.matrix();
}

} // namespace sandtable
