#pragma once

#include "editors/common/workbench.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// The take that the battle is being compared with, fought beside it and at the same playhead.
class TakeComparison : public QObject {
    Q_OBJECT
    Q_PROPERTY(quint64 take READ takeNumber WRITE setTakeNumber)
    Q_PROPERTY(bool showsGhosts READ showsGhosts WRITE showGhosts)

public:
    explicit TakeComparison(Workbench& bench);

    /// Returns null while nothing is compared.
    [[nodiscard]] const Take* take() const { return findRecord<Take>(m_bench.project(), m_take); }

    /// `RecordId::None` ends the comparison.
    void compareWith(RecordId take);

    /// Returns the take's battle, or null while nothing is compared or it is not yet prepared.
    [[nodiscard]] const LiveBattle* live() const {
        return m_fought && m_live.battle() && m_live.battle()->project->id == m_fought->id
                   ? &m_live
                   : nullptr;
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
    // Qt cannot hold a `RecordId` in a property.
    [[nodiscard]] quint64 takeNumber() const { return static_cast<quint64>(m_take); }
    void setTakeNumber(quint64 number) { compareWith(RecordId{number}); }

    void followDocument();
    void seek();

    Workbench& m_bench;
    RecordId m_take = RecordId::None;
    /// The take as it was when its battle was last set up, under the id of that battle's project.
    std::optional<Take> m_fought;
    LiveBattle m_live;
    FileWatch m_watch;
    bool m_showsGhosts = true;
};

} // namespace sandtable::editors
