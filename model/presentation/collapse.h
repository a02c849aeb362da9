#pragma once

#include "model/presentation/collapse_physics.h"
#include "model/structures/supports.h"

#include <QDeadlineTimer>

namespace sandtable {

/// The pieces of a model that `Pieces` has merged. `matrices` takes each node into the structure's
/// space.
SANDTABLE_API std::vector<CollapsePiece> collapsePiecesOf(const Model& model,
                                                          std::span<const Pieces::Piece> ofNode,
                                                          std::span<const glm::mat4> matrices);

/// The motion of one structure's debris. It is simulated only as far as it is asked for, and kept.
/// The motion up to a time depends on the falls up to that time alone, and not on the order of
/// asking.
class SANDTABLE_API Collapse {
public:
    explicit Collapse(CollapseSite site);
    Q_DISABLE_COPY_MOVE(Collapse)

    [[nodiscard]] const std::vector<CollapsePiece>& pieces() const { return m_site.pieces; }

    /// The seconds that have been simulated.
    [[nodiscard]] float reached() const {
        return static_cast<float>(m_step) / CollapsePhysics::stepsASecond;
    }

    /// Whether the falls up to that time are those that have been simulated, as far as any have.
    [[nodiscard]] bool agreesWith(const FallTimes& falls, float seconds) const;

    /// Simulates up to that time, starting afresh if the falls so far are not those that were
    /// simulated. Returns false if the deadline came first; the next call then goes on.
    bool advance(const FallTimes& falls, float seconds,
                 QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// How a piece has moved by that time, or by the last that was reached.
    [[nodiscard]] glm::mat4 motionOf(std::size_t piece, float seconds) const;

    /// Roughly how much memory it holds.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    struct Key {
        int step;
        glm::vec3 translation;
        glm::quat rotation;
    };

    void restart();
    void record();

    CollapseSite m_site;
    std::optional<CollapsePhysics> m_physics;
    int m_step = 0; ///< The falls of all earlier steps have been released.
    std::map<int, std::vector<int>> m_released; ///< The members that fell, by step.
    std::vector<std::vector<Key>> m_keys;       ///< By piece; one for each step on which it moved.
    std::size_t m_bytes = 0;
};

} // namespace sandtable
