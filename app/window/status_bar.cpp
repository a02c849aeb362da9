#include "app/window/status_bar.h"

#include "editors/common/widgets/widgets.h"

#include <QLabel>
#include <numeric>
#include <utility>

namespace sandtable::app {

StatusBar::StatusBar(editors::Workbench& bench)
    : m_bench(bench), m_hint(editors::makeCaption("muted")),
      m_statistics(editors::makeLabel("muted")) {
    setSizeGripEnabled(false);
    m_statistics->setObjectName("figures");
    m_statistics->setWordWrap(false);
    addWidget(m_hint, 1);
    addPermanentWidget(m_statistics);

    connect(&bench, &editors::Workbench::announced, this,
            [this](const QString& message) { showMessage(message, 6000); });
    connect(&bench.live, &LiveBattle::frameChanged, this, &StatusBar::refresh);

    connect(&bench.selection, &editors::Selection::changed, this, &QStatusBar::clearMessage);
    connect(&bench.playhead, &editors::Playhead::playingChanged, this, [this] {
        m_framesPerSecond.reset();
        m_framesCounted = 0;
        m_sinceCount.start();
        refresh();
    });
}

void StatusBar::countDrawnFrame() {
    ++m_framesCounted;
    if (m_bench.playhead.isPlaying() && m_sinceCount.hasExpired(1000)) {
        m_framesPerSecond = qRound(1000.0 * std::exchange(m_framesCounted, 0) /
                                   static_cast<double>(m_sinceCount.restart()));
    }
}

void StatusBar::setHint(const QString& hint) {
    m_hint->setText(hint);
}

void StatusBar::refresh() {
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
    m_statistics->setText(parts.join("  ·  "));
}

} // namespace sandtable::app
