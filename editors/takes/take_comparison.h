#pragma once

#include "editors/common/workbench.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// The take that the battle is being compared with, fought beside it and at the same playhead.
class TakeComparison : public QObject {
    Q_OBJECT

public:
    explicit TakeComparison(Workbench& bench);

    /// Returns null while nothing is compared.
    [[nodiscard]] const Take* take() const { return findRecord<Take>(m_bench.project(), m_take); }
    /// `RecordId::None` ends the comparison.
    void compareWith(RecordId take);

    /// Returns the take's battle, or null while nothing is compared or it is not yet prepared.
    [[nodiscard]] const LiveBattle* live() const {
        return m_live && m_live->battle() ? m_live.get() : nullptr;
    }

    [[nodiscard]] bool showsGhosts() const { return m_showsGhosts; }
    void showGhosts(bool isOn);

    /// Draws a pale dot of its team's colour where each of the take's living units stands.
    void drawGhosts(viewport::Overlay& overlay) const;

signals:
    /// Emitted when another take is compared, or its ghosts have moved.
    void changed();
    void historyGrew();

private:
    void followDocument();
    void seek();

    Workbench& m_bench;
    RecordId m_take = RecordId::None;
    ProjectPtr m_source; ///< The snapshot whose take is being fought.
    std::unique_ptr<LiveBattle> m_live;
    bool m_showsGhosts = true;
};

} // namespace sandtable::editors
