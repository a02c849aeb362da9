#include "editors/common/background_job.h"

#include "editors/common/prompts.h"
#include "editors/common/widgets.h"

#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace sandtable {
namespace {

struct JobState {
    std::atomic<int> percent{-1}; ///< -1 until the work reports any progress.
    std::atomic<bool> isAbandoned{false};
    std::atomic<bool> isDone{false};
    Completion completion; ///< Written before `isDone` is set.
};

} // namespace

void runInBackground(QWidget* window, QThreadPool& pool, const QString& label,
                     const std::function<Completion(const Progress&)>& work) {
    const auto state = std::make_shared<JobState>();
    auto* dialog = new QProgressDialog(window);
    dialog->setLabel(makeLabel("", label));
    dialog->setRange(0, 0);
    dialog->setMinimumWidth(360);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setAutoReset(false);
    QTimer::singleShot(250, dialog, &QWidget::show);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QObject::destroyed, [state] { state->isAbandoned = true; });

    auto* poll = new QTimer(dialog);
    QObject::connect(poll, &QTimer::timeout, dialog, [=] {
        if (state->isDone && !dialog->wasCanceled()) {
            poll->stop();
            dialog->deleteLater();
            // The completion may open a dialog of its own, so it waits until this one has gone.
            QObject::connect(dialog, &QObject::destroyed, window, state->completion,
                             Qt::QueuedConnection);
        } else if (state->percent >= 0) {
            dialog->setMaximum(100);
            dialog->setValue(state->percent);
        }
    });
    poll->start(20);

    pool.start([state, work, window, label] {
        try {
            state->completion = work([&](double share) {
                state->percent = static_cast<int>(100 * share);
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

} // namespace sandtable
