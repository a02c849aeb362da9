#include "editors/chains/scenario_panel.h"

#include "editors/common/widgets/widgets.h"
#include "model/chains/scenario_rules.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace sandtable::editors {

ScenarioPanel::ScenarioPanel(ChainEditorState& editor)
    : m_editor(editor), m_builtLabel(new QLabel), m_built(new QSlider(Qt::Horizontal)),
      m_note(makeLabel("muted")),
      m_start(
          makeActionButton(makeAction(this,
                                      {"startScenario",
                                       tr("Start the Scenario"),
                                       "play",
                                       {},
                                       tr("Let the game make its own requests from here on")},
                                      [this] { m_editor.changeSituation([](Situation&) {}); }))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 10, 6);
    for (const Field& field : Situation::recordType().fields) {
        if (field.kind != FieldKind::Flag) {
            continue;
        }
        auto* box = new QCheckBox(field.label);
        box->setObjectName("scenario-" + field.key);
        box->setToolTip(plainTip(field.help));
        box->setFocusPolicy(Qt::TabFocus);
        const auto place = static_cast<int>(m_flags.size());
        grid->addWidget(box, place / 2, place % 2);
        m_flags.emplace_back(&field, box);
        connect(box, &QCheckBox::clicked, this, [this, &field](bool isOn) {
            m_editor.changeSituation([&](Situation& situation) { assign(situation, field, isOn); });
        });
    }
    m_built->setObjectName("scenario-built");
    m_builtLabel->setBuddy(m_built);
    m_built->setRange(0, 100);
    m_built->setPageStep(25);
    m_built->setTracking(false);
    m_built->setFocusPolicy(Qt::TabFocus);
    const int row = grid->rowCount();
    grid->addWidget(m_builtLabel, row, 0);
    grid->addWidget(m_built, row, 1);
    grid->addWidget(m_note, row + 1, 0, 1, 2);
    grid->addWidget(m_start, row + 1, 0, 1, 2);
    grid->setRowStretch(row + 2, 1);
    connect(m_built, &QSlider::valueChanged, this, [this](int percent) {
        m_editor.changeSituation(
            [&](Situation& situation) { situation.built.set(percent / 100.0); });
    });
    connect(m_built, &QSlider::sliderMoved, this, &ScenarioPanel::refresh);
    connect(&editor, &ChainEditorState::moved, this, &ScenarioPanel::refresh);
    refresh();
}

void ScenarioPanel::refresh() {
    const ChainSet* set = m_editor.set();
    const Situation now = m_editor.situation();
    const ScenarioRules& rules = pluginBehaviour<ScenarioRules>();
    bool anyMatters = false;
    for (const auto& [field, box] : m_flags) {
        box->setChecked(std::get<bool>(field->get(now).value_or(field->fallback)));
        box->setEnabled(set && rules.dependsOn(*set, field->key));
        anyMatters = anyMatters || box->isEnabled();
    }
    if (const QSignalBlocker quiet(m_built); !m_built->isSliderDown()) {
        m_built->setValue(qRound(*now.built * 100));
    }
    m_built->setEnabled(set && rules.dependsOn(*set, "built"));
    m_builtLabel->setEnabled(m_built->isEnabled());
    m_builtLabel->setText(tr("Built %1%").arg(m_built->sliderPosition()));
    const bool needsStarting = anyMatters && !m_editor.preview()->situationAt(m_editor.tick() + 1);
    m_start->setVisible(needsStarting);
    m_note->setVisible(!needsStarting);
    m_note->setText(anyMatters ? tr("Change one, and the game makes its own requests.")
                               : tr("Use a Preset, or set a Role under Game Settings."));
}

} // namespace sandtable::editors
