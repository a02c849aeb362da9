#include "editors/common/dialogs/background_job.h"

#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"

#include <QCloseEvent>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <cmath>

namespace sandtable::editors {
namespace {

/// A progress dialog that has no Cancel button, and that neither Esc nor its frame closes.
class LastingProgressDialog : public QProgressDialog {
public:
    explicit LastingProgressDialog(QWidget* window) : QProgressDialog(window) {
        setCancelButton(nullptr);
    }

    void reject() override {}

protected:
    void closeEvent(QCloseEvent* event) override { event->ignore(); }
};

struct JobState {
    std::atomic<double> share{-1}; ///< Negative until the work reports any progress.
    std::atomic<bool> isAbandoned{false};
    std::atomic<bool> isDone{false};
    Completion completion; ///< Written before `isDone` is set.
};

} // namespace

QString timeLeftText(double share, qint64 elapsedMs) {
    const double minutes = static_cast<double>(elapsedMs) / 60'000 * (1 - share) / share;
    return share > 0 && elapsedMs > 10'000 && minutes >= 1
               ? QObject::tr("About %1 min left").arg(std::llround(minutes))
               : QString();
}

void runInBackground(Workbench& bench, QWidget* window, const QString& label,
                     const std::function<Completion(const Progress&)>& work,
                     Cancelling cancelling) {
    emit bench.announced({}); // Clear any message that could be taken for this job's.
    const auto state = std::make_shared<JobState>();
    auto* dialog = cancelling == Cancelling::Allowed ? new QProgressDialog(window)
                                                     : new LastingProgressDialog(window);
    dialog->setLabel(makeLabel("", label));
    dialog->setRange(0, 0);
    dialog->setMinimumWidth(360);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setAutoReset(false);
    QTimer::singleShot(250, dialog, &QWidget::show);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [&bench, dialog] {
        emit bench.announced(QObject::tr("Cancelled."));
        dialog->deleteLater();
    });
    QObject::connect(dialog, &QObject::destroyed, [state] { state->isAbandoned = true; });

    QElapsedTimer clock;
    clock.start();
    auto* poll = new QTimer(dialog);
    QObject::connect(poll, &QTimer::timeout, dialog, [=] {
        if (state->isDone && !dialog->wasCanceled()) {
            poll->stop();
            dialog->deleteLater();
            // The completion may open a dialog of its own, so it waits until this one has gone.
            QObject::connect(dialog, &QObject::destroyed, window, state->completion,
                             Qt::QueuedConnection);
        } else if (const double share = state->share; share >= 0) {
            dialog->setLabelText((label + '\n' + timeLeftText(share, clock.elapsed())).trimmed());
            dialog->setMaximum(1000);
            dialog->setValue(static_cast<int>(1000 * share));
        }
    });
    poll->start(20);

    bench.jobs.start([state, work, window, label] {
        try {
            state->completion = work([&](double share) {
                state->share = share;
                return !state->isAbandoned;
            });
        } catch (const std::bad_alloc&) {
            state->completion = [window, label] {
                showFailure(window, label, {.message = QObject::tr("there is not enough memory")});
            };
        }
        state->isDone = true;
    });
}

} // namespace sandtable::editors
