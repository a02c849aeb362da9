#include "editors/export/queue_status.h"

#include "editors/common/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace sandtable::editors {
namespace {

class QueueStatus : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sandtable::editors::QueueStatus)

public:
    explicit QueueStatus(OutputQueue& queue)
        : m_queue(queue),
          m_cancel(makeAction(this,
                              {"cancelOutput",
                               tr("Cancel"),
                               {},
                               {},
                               tr("Stop this job. Earlier files stay as they were.")},
                              [&queue] {
                                  if (!queue.jobs().empty()) {
                                      queue.cancel(queue.jobs().front());
                                  }
                              })),
          m_outcome(makeAction(this,
                               {"openOutcome", tr("Details"), {}, {}, tr("Show what happened")},
                               [&queue] { queue.openUnread(); })),
          m_cancelButton(makeActionButton(m_cancel)), m_outcomeButton(makeActionButton(m_outcome)) {
        m_outcome->setIcon(severityIcon(Severity::Warning));
        setObjectName("queue");
        m_label->setWordWrap(false);
        m_bar->setObjectName("queueProgress");
        m_bar->setAccessibleName(tr("Progress"));
        m_bar->setRange(0, 1000);
        m_bar->setTextVisible(false);
        m_bar->setFixedSize(110, 10);
        m_waiting->setObjectName("waitingJobs");
        m_waiting->setFocusPolicy(Qt::NoFocus);
        m_waiting->setPopupMode(QToolButton::InstantPopup);
        m_waiting->setMenu(new QMenu(this));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 12, 0);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_outcomeButton, m_label, m_bar,
                                                               m_cancelButton, m_waiting}) {
            row->addWidget(widget);
        }
        // A taller status bar would resize the viewport whenever a job starts or ends.
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        setStyleSheet("QToolButton { padding: 0 8px; }");
        m_ticker.setInterval(200);
        connect(&m_ticker, &QTimer::timeout, this, &QueueStatus::showProgress);
        connect(&queue, &OutputQueue::jobsChanged, this, &QueueStatus::showJobs);
        hide();
    }

private:
    void showJobs() {
        const std::deque<OutputQueue::JobPtr>& jobs = m_queue.jobs();
        setVisible(!jobs.empty() || !m_queue.unread().empty());
        for (QWidget* widget : std::initializer_list<QWidget*>{m_label, m_bar, m_cancelButton}) {
            widget->setVisible(!jobs.empty());
        }
        m_outcomeButton->setVisible(!m_queue.unread().empty());
        if (!m_queue.unread().empty()) {
            m_outcome->setIconText(shortened(m_queue.unread().front().message).replace('&', "&&"));
        }
        jobs.empty() ? m_ticker.stop() : m_ticker.start();
        m_waiting->setVisible(jobs.size() > 1);
        m_waiting->setText(tr("%1 waiting").arg(std::ssize(jobs) - 1));
        m_waiting->menu()->clear();
        for (std::size_t number = 1; number < jobs.size(); ++number) {
            // The entry is deleted by the cancel, so that must wait until the click is over.
            connect(
                m_waiting->menu()->addAction(
                    tr("Cancel: %1").arg(QString(jobs[number]->label).replace('&', "&&"))),
                &QAction::triggered, this, [this, job = jobs[number]] { m_queue.cancel(job); },
                Qt::QueuedConnection);
        }
        showProgress();
    }

    [[nodiscard]] QString shortened(const QString& text) const {
        constexpr int widest = 260;
        return fontMetrics().elidedText(text, Qt::ElideMiddle, widest);
    }

    void showProgress() {
        if (m_queue.jobs().empty()) {
            return;
        }
        const OutputQueue::Job& job = *m_queue.jobs().front();
        m_label->setText(
            (shortened(job.label) + ' ' + timeLeftText(job.share, job.clock.elapsed())).trimmed());
        m_bar->setValue(static_cast<int>(1000 * job.share));
        m_cancel->setEnabled(!job.isCancelled);
    }

    OutputQueue& m_queue;
    QAction* m_cancel;
    QAction* m_outcome;
    QToolButton* m_cancelButton;
    QToolButton* m_outcomeButton;
    QLabel* m_label = makeLabel("");
    QProgressBar* m_bar = new QProgressBar;
    QToolButton* m_waiting = new QToolButton;
    QTimer m_ticker;
};

} // namespace

QWidget* makeQueueStatus(OutputQueue& queue) {
    return new QueueStatus(queue);
}

} // namespace sandtable::editors
