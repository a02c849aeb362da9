#include "editors/battle/toolbox.h"

#include "editors/battle/select_tool.h"
#include "editors/buildings/building_tool.h"
#include "editors/orders/bombard_tool.h"
#include "editors/orders/path_tool.h"
#include "editors/placement/army_brush.h"
#include "editors/placement/shape_tool.h"
#include "editors/soldier/soldier_mover.h"
#include "editors/terrain/terrain_brush.h"

#include <QActionGroup>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace sandtable::editors {

Toolbox::Toolbox(Workbench& bench, QToolBar* bar)
    : QObject(bar), m_bench(bench), m_bar(bar), m_buttons(new QActionGroup(this)),
      m_snapping(makeAction(
          this, {"snap", tr("S&nap"), "snap", Qt::Key_S, tr("Snap to whole metres and to 15°")},
          [this] { m_settings.snaps = m_snapping->isChecked(); })) {
    m_snapping->setCheckable(true);
    const auto select = [&](const ActionInfo& info, GizmoMode mode) {
        add(info, new SelectTool(bench, m_settings, mode));
    };
    select({"select", tr("Select"), "select", Qt::Key_Q,
            tr("Select armies, and reshape one by its dots")},
           GizmoMode::Shape);
    select({"move", tr("Move"), "move", Qt::Key_W}, GizmoMode::Move);
    select({"turn", tr("Turn"), "turn", Qt::Key_E}, GizmoMode::Turn);
    select({"scale", tr("Scale"), "scale", Qt::Key_R}, GizmoMode::Scale);
    bar->addSeparator();
    addArmyTools();
    bar->addSeparator();
    addTerrainTools();
    bar->addSeparator();
    m_size = addSlider("brushSize", &ToolSettings::size);
    m_size.label->setText(tr("Size"));
    m_strength = addSlider("brushStrength", &ToolSettings::strength);
    for (const int way : {-1, 1}) {
        m_size.slider->addAction(makeAction(
            this, {"resizeBrush", {}, {}, way < 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight},
            [slider = m_size.slider, way] { slider->setValue(slider->value() + 5 * way); }));
    }
    keep({"drawPath", {}}, new PathTool(bench, m_settings, OrderKind::Follow));
    keep({"aimCharge", {}}, new PathTool(bench, m_settings, OrderKind::Charge));
    keep({"aimBombard", {}}, new BombardTool(bench, m_settings));
    keep({"placeBuilding", {}}, new BuildingTool(bench, m_settings));
    keep({"putSoldier", {}}, new SoldierMover(bench, m_settings));
    connect(&bench, &Workbench::toolWanted, this, [this](const QString& id) {
        emit m_bench.workspaceWanted("battle");
        findChild<QAction*>(id)->trigger();
    });
    connect(&bench.document, &Document::wasReset, this, &Toolbox::putDown);
    putDown();
}

void Toolbox::addArmyTools() {
    const auto shape = [this](const char* id, const QString& text, PlacementStyle style) {
        add({id, text, id}, new ShapeTool(m_bench, m_settings, style));
    };
    shape("rectRandom", tr("Draw an army at random in a rectangle"), PlacementStyle::RectRandom);
    shape("lineStraight", tr("Draw an army in a line"), PlacementStyle::LineStraight);
    shape("circle", tr("Draw an army in a circle"), PlacementStyle::Circle);
    shape("grid", tr("Draw an army in a grid"), PlacementStyle::Grid);
    shape("wedge", tr("Draw an army in a wedge"), PlacementStyle::Wedge);
    shape("densityMap", tr("Draw an army that follows a greyscale image"),
          PlacementStyle::DensityMap);
    add({"paint", tr("Paint an army"), "paint"},
        new ArmyBrush(m_bench, m_settings, tr("Paint Army"), false));
    add({"eraseUnits", tr("Erase painted units"), "erase"},
        new ArmyBrush(m_bench, m_settings, tr("Erase Units"), true));
}

void Toolbox::addTerrainTools() {
    const auto brush = [this](const char* id, const QString& name, const QString& help,
                              Brush::Kind kind) {
        add({id, name, id, {}, help}, new TerrainBrush(m_bench, m_settings, name, kind));
    };
    brush("raise", tr("Raise"), tr("Raise the ground"), Brush::Kind::Raise);
    brush("lower", tr("Lower"), tr("Lower the ground"), Brush::Kind::Lower);
    brush("smooth", tr("Smooth"), tr("Smooth the ground"), Brush::Kind::Smooth);
    brush("flatten", tr("Flatten"), tr("Flatten the ground to the height where the stroke begins"),
          Brush::Kind::Flatten);
    brush("forbid", tr("Paint No-Go Area"),
          tr("Paint a no-go area, which units go round; Ctrl clears it"), Brush::Kind::Forbid);
}

QAction* Toolbox::keep(const ActionInfo& info, Tool* tool) {
    tool->setParent(this);
    QAction* action = m_buttons->addAction(makeAction(this, info, [this, tool] { take(tool); }));
    action->setCheckable(true);

    connect(tool, &Tool::changed, this, &Toolbox::changed);
    connect(tool, &Tool::finished, this, &Toolbox::putDown);
    return action;
}

void Toolbox::add(const ActionInfo& info, Tool* tool) {
    m_bar->addAction(keep(info, tool));
}

Toolbox::Slider Toolbox::addSlider(const char* id, float ToolSettings::*setting) {
    QLabel* label = makeLabel("muted");
    label->setWordWrap(false);
    label->setContentsMargins(4, 0, 2, 0);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id);
    label->setBuddy(slider);
    slider->setRange(1, 100);
    slider->setValue(qRound(100 * m_settings.*setting));
    slider->setMaximumWidth(130);
    slider->setMinimumWidth(50);
    slider->setFocusPolicy(Qt::TabFocus);
    connect(slider, &QSlider::valueChanged, this, [this, setting](int value) {
        m_settings.*setting = static_cast<float>(value) / 100;
        emit changed();
    });
    return {label, slider, {m_bar->addWidget(label), m_bar->addWidget(slider)}};
}

bool Toolbox::isSelecting() const {
    return qobject_cast<SelectTool*>(m_inHand) != nullptr;
}

void Toolbox::putDown() {
    m_buttons->actions().front()->trigger();
}

void Toolbox::take(Tool* tool) {
    if (m_inHand) {
        m_inHand->cancel();
    }
    m_inHand = tool;
    m_strength.label->setText(tool->strengthName());
    for (int part = 0; part < 2; ++part) {
        m_size.inBar[part]->setVisible(tool->hasSize());
        m_strength.inBar[part]->setVisible(!tool->strengthName().isEmpty());
    }
    emit changed();
}

} // namespace sandtable::editors
