#pragma once

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QObject>
#include <QThreadPool>
#include <atomic>

namespace sandtable::editors {

/// Runs background work without a progress dialog. Starting a job supersedes any earlier one.
class LatestJob : public QObject {
public:
    LatestJob() { m_pool.setMaxThreadCount(1); }
    ~LatestJob() override {
        ++m_newest;
        m_pool.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// Runs `work` on a worker thread, where `isWanted` tells it whether it is still the newest
    /// job. Its completion is called on this object's thread, and only if it still is.
    void start(const std::function<Completion(const std::function<bool()>& isWanted)>& work) {
        m_pool.clear();
        m_pool.start([this, work, number = ++m_newest] {
            const auto isWanted = [this, number] { return m_newest == number; };
            Completion complete;
            try {
                complete = work(isWanted);
            } catch (const std::bad_alloc&) {
                complete = [] {
                    showFailure(nullptr, Text::tr("The work was left undone."),
                                {.message = Text::tr("there is not enough memory")});
                };
            }
            QMetaObject::invokeMethod(this, [isWanted, complete] {
                if (isWanted()) {
                    complete();
                }
            });
        });
    }

private:
    std::atomic<int> m_newest = 0;
    QThreadPool m_pool;
};

} // namespace sandtable::editors
