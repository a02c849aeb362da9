#include "editors/export/export_estimate.h"

#include "editors/common/widgets/widgets.h"
#include "model/prepare/prepare_battle.h"

#include <QApplication>
#include <QPointer>

namespace sandtable::editors {

ExportEstimate::ExportEstimate(Workbench& bench) : m_bench(bench) {
    setObjectName("forecast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(300);
    connect(&m_debounce, &QTimer::timeout, this, &ExportEstimate::start);
}

ExportEstimate::~ExportEstimate() {
    ++*m_generation;
}

void ExportEstimate::follow(const std::optional<ExportPlan>& plan) {
    ++*m_generation;
    m_plan = plan;
    setText(plan ? tr("Estimating the size…") : QString());
    plan ? m_debounce.start() : m_debounce.stop();
}

void ExportEstimate::start() {
    m_bench.jobs.start([&bench = m_bench, plan = *m_plan, latest = m_generation,
                        generation = m_generation->load(), label = QPointer(this)] {
        const auto say = [&](const QString& text) {
            QMetaObject::invokeMethod(qApp, [=] {
                if (label && *latest == generation) {
                    label->setText(text.trimmed());
                }
            });
        };
        try {
            const ExportJob job = plan.jobFor(prepareBattle(plan.project, bench.assets));
            const QString advice = adviceOn(*plan.format, job, bench.formats);
            say(tr("Estimating the size… %1").arg(advice));
            const Result<qint64> bytes =
                estimateExport(*plan.format, job, [&](double) { return *latest == generation; });
            say(bytes ? tr("About %1. %2")
                            .arg(QLocale().formattedDataSize(*bytes, 1, QLocale::DataSizeSIFormat),
                                 advice)
                      : sentence(bytes.error().message));
        } catch (const std::bad_alloc&) {
            say(tr("There is not enough memory for this export."));
        }
    });
}

} // namespace sandtable::editors
