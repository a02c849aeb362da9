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
    /// Runs on another thread, and must hold its own copy of what it reads. It returns none if it
    /// stopped because the progress told it to.
    using Work = std::function<std::optional<Completion>(const Progress&)>;

    struct Job {
        QString label;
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

    void add(const QString& label, const Work& work);
    void cancel(const JobPtr& job);

    /// Returns the running job, followed by those that wait.
    [[nodiscard]] const std::deque<JobPtr>& jobs() const { return m_jobs; }

signals:
    void jobsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startFirst();
    void finishFirst(const std::optional<Completion>& completion);

    Workbench& m_bench;
    QWidget* m_window;
    std::deque<JobPtr> m_jobs;
    QThreadPool m_worker;
};

} // namespace sandtable::editors
