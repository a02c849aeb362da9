#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export_plan.h"

#include <QLabel>
#include <QTimer>
#include <atomic>

namespace sandtable::editors {

/// Says how large an export will be, and whether another format suits it better. That is worked out
/// in the background, and given up when the plan changes.
class ExportEstimate : public QLabel {
    Q_OBJECT

public:
    explicit ExportEstimate(Workbench& bench);
    ~ExportEstimate() override;

    /// None says nothing.
    void follow(const std::optional<ExportPlan>& plan);

private:
    void start();

    Workbench& m_bench;
    std::optional<ExportPlan> m_plan;
    QTimer m_pause;
    std::shared_ptr<std::atomic<int>> m_turn = std::make_shared<std::atomic<int>>(0);
};

} // namespace sandtable::editors
