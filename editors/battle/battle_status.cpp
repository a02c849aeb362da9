#include "editors/battle/battle_status.h"

#include "editors/common/widgets.h"

#include <QLabel>
#include <numeric>
#include <utility>

namespace sandtable::editors {

BattleStatus::BattleStatus(Workbench& bench)
    : m_bench(bench), m_hint(makeCaption("muted")), m_bakedSkins(makeLabel("muted")) {
    setSizeGripEnabled(false);
    m_bakedSkins->setObjectName("figures");
    m_bakedSkins->setWordWrap(false);
    addWidget(m_hint, 1);
    addPermanentWidget(m_bakedSkins);

    connect(&bench, &Workbench::announced, this,
            [this](const QString& message) { showMessage(message, 6000); });
    connect(&bench.live, &LiveBattle::frameChanged, this, &BattleStatus::refresh);

    connect(&bench.selection, &Selection::changed, this, &QStatusBar::clearMessage);
    connect(&bench.playhead, &Playhead::playingChanged, this, [this] {
        m_framesPerSecond.reset();
        m_framesCounted = 0;
        m_sinceCount.start();
        refresh();
    });
}

void BattleStatus::countDrawnFrame() {
    ++m_framesCounted;
    if (m_bench.playhead.isPlaying() && m_sinceCount.hasExpired(1000)) {
        m_framesPerSecond = qRound(1000.0 * std::exchange(m_framesCounted, 0) /
                                   static_cast<double>(m_sinceCount.restart()));
    }
}

void BattleStatus::setHint(const QString& hint) {
    m_hint->setText(hint);
}

void BattleStatus::refresh() {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    if (!battleFrame.frame) {
        return;
    }
    const Survivors survivors = countSurvivors(*battleFrame.battle, *battleFrame.frame);
    QStringList parts{tr("%1 of %2 alive")
                          .arg(std::reduce(survivors.begin(), survivors.end()))
                          .arg(battleFrame.battle->unitCount()),
                      m_framesPerSecond ? tr("%1 fps").arg(*m_framesPerSecond) : QString()};
    if (battleFrame.battle->unitCount() == 0) {
        parts.removeFirst();
    }
    parts.removeAll(QString());
    m_bakedSkins->setText(parts.join("  ·  "));
}

} // namespace sandtable::editors
