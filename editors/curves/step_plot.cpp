#include "editors/curves/step_plot.h"

#include "editors/common/widgets/plot_style.h"

#include <qcustomplot.h>

namespace sandtable::editors {

StepPlot::StepPlot(const CurveEditorState& editor) : m_editor(editor), m_plot(makePlot(this)) {
    setObjectName("stepPlot");
    setToolTip(tr("What the curve gives, second by second, after its signal jumps from its first "
                  "param to its last"));
    useFractions(*m_plot->yAxis);
    m_plot->xAxis->ticker()->setTickCount(3);
    m_plot->addGraph()->setPen(QPen(curveColor, 2));
    connect(&editor, &CurveEditorState::changed, this, &StepPlot::refresh);
}

void StepPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        followPalette(*m_plot);
    }
}

void StepPlot::refresh() {
    const CurveEvaluator* evaluator = m_editor.evaluator();
    if (!evaluator) {
        return;
    }
    const double fps = *m_editor.set()->fps;
    const bool goesByTime =
        evaluator->type == CurveType::Model && evaluator->engine == Engine::Legacy;
    const double lag = goesByTime                ? evaluator->seconds
                       : evaluator->duration > 0 ? 1 / evaluator->duration
                                                 : 0.2;
    const int frames = static_cast<int>(std::clamp(5 * lag * fps, 12.0, 6000.0));
    const auto [first, last] = evaluator->span();
    CurveState state = evaluator->start();
    if (!evaluator->curve.fixedSignal.isSet()) {
        state = {.x = {first, 0, 0}, .phase = first};
    }
    QVector<QCPGraphData> points;
    std::optional<double> arrival;
    for (int frame = 0; frame <= frames; ++frame) {
        const float x = evaluator->input(state);
        points.append({frame / fps, std::clamp(evaluator->valueAt(x), -1e9F, 1e9F)});
        const bool isThere = std::abs(last - x) <= 0.05F * (last - first);
        arrival = isThere ? std::optional(arrival.value_or(frame / fps)) : std::nullopt;
        evaluator->step(state, {last, 0, 0}, static_cast<float>(1 / fps));
    }
    m_plot->graph()->data()->set(points, true);
    m_plot->rescaleAxes();
    m_plot->yAxis->scaleRange(1.15);
    followPalette(*m_plot);
    emit measured(arrival ? tr("After a step: 95% in %1 s").arg(*arrival, 0, 'g', 2)
                          : tr("After a step: it does not settle"));
}

} // namespace sandtable::editors
