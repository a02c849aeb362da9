#include "editors/export/output_queue.h"

#include "editors/common/dialogs/prompts.h"

#include <QEvent>

namespace sandtable::editors {

OutputQueue::OutputQueue(Workbench& bench, QWidget* window)
    : QObject(window), m_bench(bench), m_window(window) {
    window->installEventFilter(this);
}

OutputQueue::~OutputQueue() {
    if (!m_jobs.empty()) {
        m_jobs.front()->isCancelled = true;
    }
    m_worker.waitForDone();
}

void OutputQueue::add(const QString& label, const QString& target, const Work& work) {
    if (std::ranges::any_of(
            m_jobs,
            [&](const JobPtr& job) { return job->target == target && !job->isCancelled; }) &&
        ask(m_window,
            tr("An earlier job is still to write %1. Replace its result with this one?")
                .arg(target),
            {QMessageBox::Cancel, QMessageBox::Yes}) != QMessageBox::Yes) {
        return;
    }
    emit m_bench.announced({}); // Clear any message that could be taken for this job's.
    m_jobs.push_back(std::make_shared<Job>());
    m_jobs.back()->label = label;
    m_jobs.back()->target = target;
    m_jobs.back()->work = work;
    if (m_jobs.size() == 1) {
        startFirst();
    }
    emit jobsChanged();
}

void OutputQueue::cancel(const JobPtr& job) {
    job->isCancelled = true;
    if (!job->clock.isValid()) {
        std::erase(m_jobs, job);
    }
    emit jobsChanged();
}

void OutputQueue::startFirst() {
    m_jobs.front()->clock.start();
    m_worker.start([this, job = m_jobs.front()] {
        Outcome outcome;
        try {
            outcome = job->work([&](double share) {
                job->share = share;
                return !job->isCancelled;
            });
        } catch (const std::bad_alloc&) {
            outcome = {tr("%1 failed").arg(QFileInfo(job->target).fileName()), [this, job] {
                           showFailure(m_window, job->label,
                                       {.message = tr("there is not enough memory")});
                       }};
        }
        QMetaObject::invokeMethod(this, [this, outcome] { finishFirst(outcome); });
    });
}

void OutputQueue::finishFirst(const Outcome& outcome) {
    m_jobs.pop_front();
    if (!m_jobs.empty()) {
        startFirst();
    }
    if (outcome.showDetails) {
        m_unread.push_back(outcome);
    } else {
        emit m_bench.announced(outcome.message);
    }
    emit jobsChanged();
}

void OutputQueue::openUnread() {
    if (m_unread.empty()) {
        return;
    }
    const Completion showDetails = m_unread.front().showDetails;
    m_unread.pop_front();
    emit jobsChanged();
    showDetails();
}

bool OutputQueue::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || m_jobs.empty() ||
        ask(m_window,
            tr("Exports or renders are not finished. Close the window, and cancel them all? "
               "Earlier files stay "
               "as they were."),
            {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        return false;
    }
    event->ignore();
    return true;
}

} // namespace sandtable::editors
