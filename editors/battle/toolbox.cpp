#include "editors/battle/toolbox.h"

#include "editors/battle/select_tool.h"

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
        bar->addAction(adopt(info, new SelectTool(bench, m_settings, mode)));
    };
    select({"select", tr("Select"), "select", Qt::Key_Q,
            tr("Select armies, and reshape one by its dots")},
           GizmoMode::Shape);
    select({"move", tr("Move"), "move", Qt::Key_W}, GizmoMode::Move);
    select({"turn", tr("Turn"), "turn", Qt::Key_E}, GizmoMode::Turn);
    select({"scale", tr("Scale"), "scale", Qt::Key_R}, GizmoMode::Scale);
    bar->addSeparator();
    m_size = addSlider("brushSize", &ToolSettings::size);
    m_size.label->setText(tr("Size"));
    m_strength = addSlider("brushStrength", &ToolSettings::strength);
    for (const int direction : {-1, 1}) {
        m_size.slider->addAction(makeAction(
            this,
            {"resizeBrush", {}, {}, direction < 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight},
            [slider = m_size.slider, direction] {
                slider->setValue(slider->value() + 5 * direction);
            }));
    }
    connect(&bench, &Workbench::toolWanted, this, [this](const QString& id) {
        emit m_bench.workspaceWanted("battle");
        findChild<QAction*>(id)->trigger();
    });
    connect(&bench.document, &Document::wasReset, this, &Toolbox::resetTool);
    resetTool();
}

void Toolbox::addTools(const ToolCatalogue& tools) {
    QAction* sliders = m_size.inBar.front();
    for (const std::vector<ToolInfo>& group : tools.buttonGroups) {
        for (const ToolInfo& tool : group) {
            m_bar->insertAction(sliders, adopt(tool.action, tool.make(m_bench, m_settings)));
        }
        m_bar->insertSeparator(sliders);
    }
    for (const ToolInfo& tool : tools.withoutButtons) {
        adopt(tool.action, tool.make(m_bench, m_settings));
    }
}

QAction* Toolbox::adopt(const ActionInfo& info, Tool* tool) {
    tool->setParent(this);
    QAction* action =
        m_buttons->addAction(makeAction(this, info, [this, tool] { activate(tool); }));
    action->setCheckable(true);

    connect(tool, &Tool::changed, this, &Toolbox::changed);
    connect(tool, &Tool::finished, this, &Toolbox::resetTool);
    return action;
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
    return qobject_cast<SelectTool*>(m_activeTool) != nullptr;
}

void Toolbox::resetTool() {
    m_buttons->actions().front()->trigger();
}

void Toolbox::activate(Tool* tool) {
    if (m_activeTool) {
        m_activeTool->cancel();
    }
    m_activeTool = tool;
    m_strength.label->setText(tool->strengthName());
    for (int part = 0; part < 2; ++part) {
        m_size.inBar[part]->setVisible(tool->hasSize());
        m_strength.inBar[part]->setVisible(!tool->strengthName().isEmpty());
    }
    emit changed();
}

} // namespace sandtable::editors
