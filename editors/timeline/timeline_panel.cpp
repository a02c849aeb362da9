#include "editors/timeline/timeline_panel.h"

#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "editors/timeline/event_strip.h"
#include "editors/timeline/lanes_view.h"
#include "editors/timeline/survivors_plot.h"
#include "model/core/frame_time.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {

TimelinePanel::TimelinePanel(Workbench& bench, const RecordActions& actions,
                             const QList<QAction*>& playback, const QList<QAction*>& directing)
    : m_bench(bench), m_frame(new ValueEdit), m_time(makeLabel("muted")), m_tally(new QLabel),
      m_plot(new SurvivorsPlot) {
    m_frame->setObjectName("frame");
    m_frame->setToolTip(tr("The current frame"));
    m_frame->setAccessibleName(m_frame->toolTip());
    m_frame->setFocusPolicy(Qt::ClickFocus);
    m_frame->setFixedWidth(fontMetrics().horizontalAdvance("0000000000"));
    m_time->setWordWrap(false);
    m_tally->setObjectName("tally");
    m_tally->setTextFormat(Qt::RichText);
    m_tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_tally->installEventFilter(this);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 0, 20, 0);
    controls->setSpacing(2);
    for (QAction* action : playback) {
        QToolButton* button = makeButton(action);
        button->setIconSize({18, 18});
        controls->addWidget(button);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{makeSpeedBox(), m_frame, m_time}) {
        controls->addSpacing(8);
        controls->addWidget(widget);
    }
    controls->addSpacing(8);
    for (QAction* action : directing) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setHidden(true);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        controls->addWidget(button);
    }
    controls->addWidget(m_tally, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(controls);
    layout->addWidget(new LanesView(bench, actions, *m_plot), 100);
    layout->addWidget(new EventStrip(bench, *m_plot));
    layout->addWidget(m_plot, 1);

    Playhead& playhead = bench.playhead;
    connect(m_plot, &SurvivorsPlot::scrubbed, this, [&playhead](int frame) {
        playhead.setPlaying(false);
        playhead.seek(frame);
    });
    connect(m_frame, &ValueEdit::entered, this, [&playhead](const QString& text) {
        const double frame = parseNumber(text).value_or(playhead.frame());
        playhead.seek(static_cast<int>(std::clamp<double>(frame, 0, limits::frames)));
    });
    connect(m_frame, &ValueEdit::nudged, this,
            [&playhead](int steps) { playhead.seek(playhead.frame() + steps); });
    connect(&playhead, &Playhead::moved, this, &TimelinePanel::showPlayhead);
    connect(&bench.document, &Document::changed, this, &TimelinePanel::showPlayhead);
    const auto showHistory = [this] {
        if (!m_bench.live.history().empty()) {
            m_plot->showHistory(*m_bench.live.battle(), m_bench.live.history(), m_bench.selection);
            showTally();
        }
    };
    connect(&bench.live, &LiveBattle::historyGrew, this, showHistory);
    connect(&bench.live, &LiveBattle::frameChanged, this, &TimelinePanel::showTally);
    connect(&bench.selection, &Selection::changed, this, showHistory);
    showPlayhead();
}

QWidget* TimelinePanel::makeSpeedBox() {
    QComboBox* box = makeDropDown();
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setObjectName("playbackSpeed");
    box->setToolTip(tr("Playback speed"));
    box->setAccessibleName(box->toolTip());
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        box->addItem(tr("%1×").arg(speed), speed);
    }
    box->setCurrentIndex(box->findData(1.0));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box] { m_bench.playhead.setSpeed(box->currentData().toDouble()); });
    return box;
}

void TimelinePanel::showPlayhead() {
    const Playhead& playhead = m_bench.playhead;
    const double fps = *m_bench.project().fps;
    m_frame->setValue(QString::number(playhead.frame()));
    m_time->setText(
        tr("%1 of %2").arg(timeText(playhead.frame() / fps), timeText(playhead.lastFrame() / fps)));
    m_plot->showPlayhead(playhead.frame());
    showTally();
}

bool TimelinePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showTally();
    }
    return false;
}

void TimelinePanel::showTally() {
    const std::vector<FrameSummary>& history = m_bench.live.history();
    if (m_bench.playhead.frame() >= std::ssize(history)) {
        m_tally->setText(tr("Catching up: frame %1 of %2")
                             .arg(std::max<qsizetype>(0, std::ssize(history) - 1))
                             .arg(m_bench.playhead.frame()));
        return;
    }
    const Battle& battle = *m_bench.live.battle();
    const Survivors& survivors = history[m_bench.playhead.frame()].survivors;
    const auto tally = [&](bool hasNames) {
        QStringList parts;
        if (m_bench.live.isFrameStale()) {
            parts << tr("Updating poses and effects…");
        }
        if (const auto winner = history[m_bench.playhead.frame()].winner;
            winner && !history.front().winner) {
            parts << "<b>" + tr("Winner: %1").arg(battle.sides[*winner].name).toHtmlEscaped() +
                         "</b>";
        }
        for (const SideNumber side : sidesToShow(battle)) {
            parts << legendEntry(battle.sides[side].color,
                                 hasNames ? battle.sides[side].name : QString(),
                                 QString::number(survivors[side]));
        }
        return parts.join("&nbsp;&nbsp;&nbsp;&nbsp;");
    };
    m_tally->setText(battle.unitCount() == 0 ? withKeys(tr("Add two armies, then press {play}."))
                                             : tally(true));
    if (battle.unitCount() > 0 && m_tally->sizeHint().width() > m_tally->width()) {
        m_tally->setText(tally(false));
    }
}

} // namespace sandtable::editors
