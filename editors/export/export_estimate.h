#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export_plan.h"

#include <QLabel>
#include <QTimer>
#include <atomic>

namespace sandtable::editors {

/// A label that says how large an export will be, and whether another format suits it better. The
/// estimate runs in the background, and is abandoned when the plan changes.
class ExportEstimate : public QLabel {
    Q_OBJECT

public:
    explicit ExportEstimate(Workbench& bench);
    ~ExportEstimate() override;

    /// Starts an estimate for the plan after a short delay. No plan clears the label.
    void follow(const std::optional<ExportPlan>& plan);

private:
    void start();

    Workbench& m_bench;
    std::optional<ExportPlan> m_plan;
    QTimer m_debounce;
    /// Incremented whenever a running estimate becomes obsolete.
    std::shared_ptr<std::atomic<int>> m_generation = std::make_shared<std::atomic<int>>(0);
};

} // namespace sandtable::editors
