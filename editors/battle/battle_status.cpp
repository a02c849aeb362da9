#include "editors/battle/battle_status.h"

#include "editors/common/widgets.h"

#include <QLabel>
#include <numeric>
#include <utility>

namespace sandtable {

BattleStatus::BattleStatus(Workbench& bench)
    : m_bench(bench), m_hint(makeCaption("muted")), m_figures(makeLabel("muted")) {
    setSizeGripEnabled(false);
    m_figures->setObjectName("figures");
    m_figures->setWordWrap(false);
    addWidget(m_hint, 1);
    addPermanentWidget(m_figures);

    connect(&bench, &Workbench::announced, this,
            [this](const QString& message) { showMessage(message, 6000); });
    connect(&bench.live, &LiveBattle::momentChanged, this, &BattleStatus::refresh);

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
    const Moment& moment = m_bench.live.moment();
    if (!moment.frame) {
        return;
    }
    const Survivors survivors = countSurvivors(*moment.battle, *moment.frame);
    QStringList parts{tr("%1 of %2 alive")
                          .arg(std::reduce(survivors.begin(), survivors.end()))
                          .arg(moment.battle->unitCount()),
                      m_framesPerSecond ? tr("%1 fps").arg(*m_framesPerSecond) : QString()};
    if (moment.battle->unitCount() == 0) {
        parts.removeFirst();
    }
    parts.removeAll(QString());
    m_figures->setText(parts.join("  ·  "));
}

} // namespace sandtable
