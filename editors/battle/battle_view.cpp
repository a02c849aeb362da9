#include "editors/battle/battle_view.h"

#include "editors/common/widgets.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace sandtable {

BattleView::BattleView(Workbench& bench) : m_bench(bench) {
    setMinimumSize(240, 160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    const Result<GraphicsDriver> driver = findGraphicsDriver();
    if (!driver) {
        QLabel* excuse = makeLabel("muted", sentence(driver.error().message));
        excuse->setAlignment(Qt::AlignCenter);
        layout->addWidget(excuse);
        return;
    }
    m_viewport = new ViewportWindow(*driver);
    layout->addWidget(createWindowContainer(m_viewport));
    makeActions();

    connect(&bench.live, &LiveBattle::momentChanged, this, &BattleView::refresh);
    connect(&bench.selection, &Selection::changed, this, &BattleView::refresh);
    connect(m_viewport, &ViewportWindow::leftPressed, this, &BattleView::press);
    connect(m_viewport, &ViewportWindow::leftDragged, this, &BattleView::drag);
    connect(m_viewport, &ViewportWindow::leftReleased, this, &BattleView::release);
    connect(m_viewport, &ViewportWindow::doubleClicked, this, &BattleView::frameSelection);
    connect(m_viewport, &ViewportWindow::filesDropped, this, &BattleView::filesDropped);
}

void BattleView::makeActions() {
    m_actions = {makeAction(this,
                            {"frameSelection", tr("&Frame Selection"), "frame", Qt::Key_F,
                             tr("Bring the selected armies into view, or all if none is selected")},
                            [this] { frameSelection(); }),
                 makeAction(this, {"frameAll", tr("Frame &All"), {}, Qt::SHIFT | Qt::Key_F},
                            [this] { m_viewport->frame({}); }),
                 makeAction(this, {"deselect", tr("&Deselect"), {}, Qt::Key_Escape}, [this] {
                     if (!m_drag) {
                         m_bench.selection.select({});
                     }
                     m_press.reset();
                     m_drag.reset();
                 })};
}

void BattleView::refresh() {
    const Moment& moment = m_bench.live.moment();
    if (!moment.frame) {
        return;
    }
    m_viewport->setScene(moment, highlight());
    const BattlePtr before = std::exchange(m_shown, moment.battle);
    if (!before || before->project->id != m_shown->project->id) {
        m_viewport->frame({});
    } else if (before->armies.size() < m_shown->armies.size()) {
        m_viewport->reveal(highlight());
    }
}

Highlight BattleView::highlight() const {
    const Selection& selection = m_bench.selection;
    Highlight highlight;
    for (const Placement* army : m_bench.selected<Placement>()) {
        highlight.placements.insert(army->id);
    }
    if (selection.soldier() && m_bench.live.moment().battle) {
        highlight.unit = selection.soldier()->numberIn(*m_bench.live.moment().battle);
    }
    return highlight;
}

void BattleView::frameSelection() {
    m_viewport->frame(highlight());
}

void BattleView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    // The view is a window of its own, so a click on it does not take the focus from a field.
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
    const Moment moment = m_bench.live.moment();
    const UnitNumber unit = moment.frame ? pickUnit(moment, m_viewport->camera(), pixel) : noUnit;
    const bool extends = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    Selection& selection = m_bench.selection;
    if (unit == noUnit) {
        selection.select(extends ? selection.records() : std::vector<RecordId>());
        return;
    }
    const RecordId army = moment.battle->armyOf(unit).placement;
    if (extends) {
        selection.toggle(army);
        return;
    }
    selection.select(selection.contains(army) ? selection.records() : std::vector{army},
                     SoldierId{army, moment.battle->placeOf(unit)});
    const glm::vec3 feet = moment.frame->units.feet(unit);
    m_press = {pixel, m_viewport->camera().rayThrough(pixel).atHeight(feet.y).value_or(feet)};
}

void BattleView::drag(QPointF pixel) {
    if (m_press && (pixel - m_press->first).manhattanLength() > QApplication::startDragDistance()) {
        m_drag.emplace(m_bench, m_press->second);
        m_press.reset();
    }
    if (m_drag) {
        m_drag->moveTo(m_viewport->camera().rayThrough(pixel));
    }
}

void BattleView::release() {
    if (m_drag) {
        m_drag->finish();
    }
    m_press.reset();
    m_drag.reset();
}

} // namespace sandtable
