#include "editors/export/battle_exports.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/export/export_dialog.h"
#include "editors/export/export_job.h"
#include "editors/export/video_dialog.h"
#include "model/cameras/film.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

bool acceptsErrors(const Workbench& bench, QWidget* window) {
    return !hasErrors(bench.problems()) ||
           ask(window,
               Text::tr(
                   "The project has errors, which are listed under Problems. Go on with it as the "
                   "view shows it?"),
               {QMessageBox::Yes, QMessageBox::No}) == QMessageBox::Yes;
}

} // namespace

BattleExports::BattleExports(Workbench& bench, QWidget* window, OutputQueue& queue)
    : QObject(&bench), m_bench(bench), m_window(window), m_queue(queue) {
    connect(&bench.document, &Document::wasReset, this, [this] {
        m_last.reset();
        m_lastVideo.reset();
        m_agreedTargets.clear();
    });
}

void BattleExports::openDialog() {
    if (const auto preset = askHowToExport(m_bench, currentPreset(), m_window)) {
        start(*preset);
    }
}

void BattleExports::repeat() {
    const ExportPreset preset = currentPreset();
    const QString& path = preset.output->absolute;
    if (path.isEmpty()) {
        openDialog();
    } else if (m_agreedTargets.contains(path) || mayReplace(path, m_window)) {
        start(preset);
    }
}

void BattleExports::renderVideo() {
    if (!acceptsErrors(m_bench, m_window)) {
        return;
    }
    if (const auto plan = askHowToRender(m_bench, m_lastVideo, m_window)) {
        m_lastVideo = plan;
        if (plan->size == m_bench.project().film().size()) {
            m_lastVideo->size = {}; // The next video then follows a change of the film's size.
        }
        queueVideo(m_bench, m_window, m_queue, *plan);
    }
}

ExportPreset BattleExports::currentPreset() const {
    const auto selected = m_bench.selected<ExportPreset>();
    const auto all = m_bench.project().all<ExportPreset>();
    if (!selected.empty() || m_last || !all.empty()) {
        return !selected.empty() ? *selected.front() : m_last ? *m_last : *all.back();
    }
    ExportPreset fresh;
    const int units = m_bench.live.battle() ? m_bench.live.battle()->unitCount() : 0;
    const Format* mostScalable = nullptr;
    for (const Format* format : battleFormats(m_bench.formats)) {
        if (format->name == *fresh.format && units <= format->suitsUnits.high) {
            return fresh;
        }
        mostScalable = !mostScalable || format->suitsUnits.high > mostScalable->suitsUnits.high
                           ? format
                           : mostScalable;
    }
    if (mostScalable) {
        fresh.format.set(mostScalable->name);
    }
    return fresh;
}

void BattleExports::start(const ExportPreset& preset) {
    const Result<ExportPlan> plan =
        ExportPlan::of(preset, m_bench.document.snapshot(), m_bench.formats);
    if (!plan) {
        showFailure(m_window, Text::tr("Nothing was exported."), plan.error());
    } else if (acceptsErrors(m_bench, m_window)) {
        m_last = preset;
        m_agreedTargets.insert(plan->target);
        queueExport(m_bench, m_window, m_queue, *plan);
    }
}

} // namespace sandtable::editors
