#include "editors/curves/curve_plot.h"

#include "editors/common/widgets/plot_style.h"
#include "editors/common/widgets/widgets.h"
#include "editors/curves/digits.h"

#include <qcustomplot.h>

namespace sandtable::editors {
namespace {

constexpr double pickRadiusInPixels = 8;

/// Rounds to a multiple of a step, which is the largest 1, 2 or 5 times a power of ten that does
/// not exceed `most`.
double rounded(double value, double most) {
    const double power = std::pow(10, std::floor(std::log10(most)));
    const double step = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    return roundToDigits(std::round(value / step) * step, 12);
}

double snapped(const QCPAxis& axis, double pixel, bool snaps) {
    const QVector<double> ticks = axis.tickVector();
    const double perPixel = std::abs(axis.pixelToCoord(1) - axis.pixelToCoord(0));
    return rounded(axis.pixelToCoord(pixel),
                   snaps && ticks.size() > 1 ? 1.001 * (ticks[1] - ticks[0]) / 5 : perPixel);
}

QCPRange withMargin(double low, double high, double share) {
    const double margin = high > low ? (high - low) * share : 1;
    return {low - margin, high + margin};
}

QCPGraph* addDots(QCustomPlot& plot) {
    QCPGraph* graph = plot.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    return graph;
}

void shift(KeyPoint& point, const CurveEvaluator::Point& read, QPointF by) {
    const auto moved = [](Setting<double>& setting, float asRead, double offset) {
        const double sum = (setting.isSet() ? *setting : asRead) + offset;
        if (offset != 0) {
            setting.set(std::clamp(roundToDigits(sum, 7), -1e9, 1e9));
        }
    };
    moved(point.param, read.param, by.x());
    moved(point.value, read.value, by.y());
}

} // namespace

CurvePlot::CurvePlot(Workbench& bench, CurveEditorState& editor)
    : m_bench(bench), m_editor(editor), m_plot(makePlot(this)), m_line(m_plot->addGraph()),
      m_beyondEnds(m_plot->addGraph()), m_points(addDots(*m_plot)),
      m_selectedPoints(addDots(*m_plot)), m_liveMarker(addDots(*m_plot)),
      m_signalLine(new QCPItemStraightLine(m_plot)), m_selectionBox(new QCPItemRect(m_plot)) {
    setObjectName("curvePlot");
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setToolTip(tr(
        "Double-click to add a point. Drag points, or a box round several; Delete removes them.\n"
        "The wheel zooms, and the middle button pans."));
    useFractions(*m_plot->yAxis);
    m_liveMarker->setLayer("overlay");
    m_signalLine->setLayer("overlay");
    m_selectionBox->setVisible(false);
    m_selectionBox->topLeft->setType(QCPItemPosition::ptAbsolute);
    m_selectionBox->bottomRight->setType(QCPItemPosition::ptAbsolute);
    connect(&editor, &CurveEditorState::changed, this, &CurvePlot::showCurve);
    connect(&editor, &CurveEditorState::moved, this, &CurvePlot::showMarker);
}

QPointF CurvePlot::pixelOf(double param, double value) const {
    return {m_plot->xAxis->coordToPixel(param), m_plot->yAxis->coordToPixel(value)};
}

QPointF CurvePlot::placeAt(QPointF pixel) const {
    const bool snaps = m_snaps != QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    return {snapped(*m_plot->xAxis, pixel.x(), snaps), snapped(*m_plot->yAxis, pixel.y(), snaps)};
}

void CurvePlot::fit() {
    m_pannedCurve = RecordId::None;
    showCurve();
}

void CurvePlot::showCurve() {
    const CurveEvaluator* evaluator = m_editor.evaluator();
    if (!evaluator) {
        return;
    }
    const auto [first, last] = evaluator->span();
    if (m_pannedCurve != evaluator->curve.id && !m_pressed) {
        m_pannedCurve = RecordId::None;
        std::vector<float> values{evaluator->valueAt(first), evaluator->valueAt(last)};
        std::ranges::transform(evaluator->points, std::back_inserter(values),
                               &CurveEvaluator::Point::value);
        m_plot->xAxis->setRange(withMargin(first, last, 0.2));
        m_plot->yAxis->setRange(
            withMargin(std::ranges::min(values), std::ranges::max(values), 0.25));
    }
    for (QCPGraph* graph : {m_line, m_beyondEnds, m_points, m_selectedPoints}) {
        graph->data()->clear();
    }
    constexpr int samples = 500;
    const QCPRange range = m_plot->xAxis->range();
    for (int sample = 0; sample <= samples; ++sample) {
        const auto x = static_cast<float>(range.lower + range.size() * sample / samples);
        const bool isWithin = x >= first && x <= last;
        (isWithin ? m_line : m_beyondEnds)->addData(x, evaluator->valueAt(x));
        (isWithin ? m_beyondEnds : m_line)->addData(x, qQNaN());
    }
    for (const CurveEvaluator::Point& point : evaluator->points) {
        (m_bench.selection.contains(point.id) ? m_selectedPoints : m_points)
            ->addData(point.param, point.value);
    }
    const QPalette colors = QApplication::palette();
    const QColor text = colors.text().color();
    const QColor accent = colors.link().color();
    m_line->setPen(QPen(curveColor, 2));
    m_beyondEnds->setPen(QPen(curveColor, 1.5, Qt::DashLine));
    m_points->setScatterStyle({QCPScatterStyle::ssCircle, text, text, 8});
    m_selectedPoints->setScatterStyle({QCPScatterStyle::ssCircle, accent, accent, 11});
    m_liveMarker->setScatterStyle({QCPScatterStyle::ssCircle, QPen(accent, 2), Qt::NoBrush, 14});
    m_signalLine->setPen(QPen(accent, 1));
    m_selectionBox->setPen(QPen(text, 1, Qt::DotLine));
    followPalette(*m_plot);
}

/// Draws a vertical line at the signal's value, and a ring at the smoothed input that follows it.
void CurvePlot::showMarker() {
    if (const CurveEvaluator* evaluator = m_editor.evaluator()) {
        // In a battle a wheel's signal soon leaves the plot, so it is wrapped into the span.
        const float input = evaluator->input(m_editor.state());
        const auto [low, high] = evaluator->span();
        const bool wraps = m_editor.isInBattle() && *evaluator->curve.infinity;
        const float wrapOffset =
            wraps ? (high - low) * std::floor((input - low) / (high - low)) : 0;
        const float signal = m_editor.signalValue(*evaluator->curve.signal) - wrapOffset;
        m_signalLine->point1->setCoords(signal, 0);
        m_signalLine->point2->setCoords(signal, 1);
        m_liveMarker->setData(
            {input - wrapOffset},
            {wrapOffset == 0 ? m_editor.amount() : evaluator->valueAt(input - wrapOffset)});
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

std::optional<CurveEvaluator::Point> CurvePlot::pointAt(QPointF pixel) const {
    std::optional<CurveEvaluator::Point> found;
    double nearest = pickRadiusInPixels;
    for (const CurveEvaluator::Point& point : m_editor.evaluator()->points) {
        if (const double pixels = QLineF(pixel, pixelOf(point.param, point.value)).length();
            pixels <= nearest) {
            nearest = pixels;
            found = point;
        }
    }
    return found;
}

bool CurvePlot::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showCurve();
    }
    return (m_pressed && handleEscape(*event, [this] { endDrag(false); })) || QWidget::event(event);
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    finishTyping();
    if (!m_editor.evaluator() || m_pressed) {
        return;
    }
    m_pressed = event->position();
    m_grabbed = event->button() == Qt::LeftButton ? pointAt(event->position()) : std::nullopt;
    if (m_grabbed && event->modifiers().testFlag(Qt::ControlModifier) &&
        !m_bench.selected<KeyPoint>().empty()) {
        m_bench.selection.toggle(m_grabbed->id);
    } else if (m_grabbed && !m_bench.selection.contains(m_grabbed->id)) {
        m_bench.selection.select({m_grabbed->id});
    } else if (!m_grabbed && event->button() == Qt::LeftButton) {
        m_bench.selection.select({m_editor.curve()->id});
    }
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (!m_editor.evaluator()) {
        return;
    }
    if (!m_pressed) {
        setCursor(pointAt(pixel) ? Qt::OpenHandCursor : Qt::CrossCursor);
    } else if (!event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF from = *std::exchange(m_pressed, pixel);
        m_plot->xAxis->moveRange(m_plot->xAxis->pixelToCoord(from.x()) -
                                 m_plot->xAxis->pixelToCoord(pixel.x()));
        m_plot->yAxis->moveRange(m_plot->yAxis->pixelToCoord(from.y()) -
                                 m_plot->yAxis->pixelToCoord(pixel.y()));
        m_pannedCurve = m_editor.curve()->id;
        showCurve();
    } else if (!m_grabbed) {
        stretchBox(pixel);
    } else if (m_drag || QLineF(pixel, *m_pressed).length() > 3) {
        dragPoints(pixel);
    }
}

/// A drag that stays near one axis leaves the other coordinate exactly as it was. Sorted points
/// stay sorted.
void CurvePlot::dragPoints(QPointF pixel) {
    if (!m_drag) {
        m_drag.emplace(m_bench.document, tr("Move Points"));
        m_pointsAtPress = m_editor.evaluator()->points;
    }
    const QPointF moved = pixel - *m_pressed;
    QPointF by = placeAt(pixelOf(m_grabbed->param, m_grabbed->value) + moved) -
                 QPointF(roundToDigits(m_grabbed->param, 7), roundToDigits(m_grabbed->value, 7));
    by = {std::abs(moved.x()) < 3 ? 0 : by.x(), std::abs(moved.y()) < 3 ? 0 : by.y()};
    m_drag->update(m_editor.changeCurve([&](Curve& curve) {
        const bool wasSorted = curve.isSorted();
        for (const CurveEvaluator::Point& read : m_pointsAtPress) {
            if (m_bench.selection.contains(read.id)) {
                changeRecord(curve, read.id, [&](Record& point) {
                    shift(static_cast<KeyPoint&>(point), read, by);
                });
            }
        }
        if (wasSorted) {
            curve.sortPoints();
        }
    }));
}

void CurvePlot::stretchBox(QPointF pixel) {
    const QRectF box = QRectF(*m_pressed, pixel).normalized();
    m_selectionBox->topLeft->setCoords(box.topLeft());
    m_selectionBox->bottomRight->setCoords(box.bottomRight());
    m_selectionBox->setVisible(true);
    std::vector<RecordId> inside;
    for (const CurveEvaluator::Point& point : m_editor.evaluator()->points) {
        if (box.contains(pixelOf(point.param, point.value))) {
            inside.push_back(point.id);
        }
    }
    m_bench.selection.select(inside.empty() ? std::vector{m_editor.curve()->id} : inside);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::endDrag(bool keeps) {
    if (m_drag && keeps) {
        m_drag->commit();
    }
    m_drag.reset();
    m_pressed.reset();
    m_selectionBox->setVisible(false);
    showCurve();
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!m_editor.evaluator() || !usesKeyPoints(m_editor.evaluator()->type) ||
        pointAt(event->position())) {
        return;
    }
    const QPointF place = placeAt(event->position());
    RecordId added = RecordId::None;
    m_bench.document.transact(tr("Add Point"), m_editor.changeCurve([&](Curve& curve) {
        added = curve.setPoint(place.x(), place.y());
    }));
    m_bench.selection.select({added});
}

void CurvePlot::wheelEvent(QWheelEvent* event) {
    if (m_editor.curve()) {
        const double factor = std::pow(0.85, event->angleDelta().y() / 120.0);
        m_plot->xAxis->scaleRange(factor, m_plot->xAxis->pixelToCoord(event->position().x()));
        m_plot->yAxis->scaleRange(factor, m_plot->yAxis->pixelToCoord(event->position().y()));
        m_pannedCurve = m_editor.curve()->id;
        showCurve();
    }
}

} // namespace sandtable::editors
