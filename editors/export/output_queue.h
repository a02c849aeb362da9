#pragma once

#include "editors/common/dialogs/background_job.h"

#include <QElapsedTimer>
#include <atomic>
#include <deque>

namespace sandtable::editors {

/// Runs exports and renders one after another in the background, while editing goes on.
class OutputQueue : public QObject {
    Q_OBJECT

public:
    /// How a job has ended.
    struct Outcome {
        QString message;
        /// Set if there is more to say or to ask. The outcome then waits until the user opens it,
        /// so that no dialog interrupts an edit.
        Completion showDetails{};
    };

    /// Runs on another thread, and must hold its own copy of what it reads.
    using Work = std::function<Outcome(const Progress&)>;

    struct Job {
        QString label;
        QString target; ///< The file or folder that it writes.
        Work work;
        QElapsedTimer clock{};        ///< Valid once the job has started.
        std::atomic<double> share{0}; ///< How much of it is done.
        std::atomic<bool> isCancelled{false};
    };
    using JobPtr = std::shared_ptr<Job>;

    /// The window's closing is refused while there are jobs, unless the user gives them up.
    OutputQueue(Workbench& bench, QWidget* window);
    /// Cancels the running job, and waits until it has stopped.
    ~OutputQueue() override;
    Q_DISABLE_COPY_MOVE(OutputQueue)

    /// Asks first if an unfinished job has the same target.
    void add(const QString& label, const QString& target, const Work& work);
    void cancel(const JobPtr& job);

    /// Returns the running job, followed by those that wait.
    [[nodiscard]] const std::deque<JobPtr>& jobs() const { return m_jobs; }

    /// Returns the outcomes whose details have not been opened, the oldest first.
    [[nodiscard]] const std::deque<Outcome>& unread() const { return m_unread; }
    void openUnread();

signals:
    void jobsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startFirst();
    void finishFirst(const Outcome& outcome);

    Workbench& m_bench;
    QWidget* m_window;
    std::deque<JobPtr> m_jobs;
    std::deque<Outcome> m_unread;
    QThreadPool m_worker;
};

} // namespace sandtable::editors
