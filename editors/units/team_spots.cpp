#include "editors/units/team_spots.h"

#include "editors/common/widgets/widgets.h"
#include "model/document/unit_edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace sandtable::editors {

TeamSpots::TeamSpots(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview),
      m_addPart(makeAction(
          this,
          {"addTeamPart",
           tr("Part"),
           "add",
           {},
           tr("Click a part in the view, then press this to give it the team's colour")},
          [this] { change([this](TeamColoring& own) { own.parts[m_preview.node()] = 1; }); })),
      m_addSwatch(makeAction(
          this,
          {"addTeamSwatch",
           tr("Colour"),
           "add",
           {},
           tr("Click a colour in the view, then press this to replace it with the team's")},
          [this] {
              change([this](TeamColoring& own) {
                  own.swatches.push_back(
                      {QColor(m_preview.click()->color.name()), *TeamSwatch().tolerance});
              });
          })),
      m_entries(new QVBoxLayout) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeActionButton(m_addPart));
    buttons->addWidget(makeActionButton(m_addSwatch));
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addLayout(m_entries);
    connect(&preview, &Preview::changed, this, &TeamSpots::refresh);
}

void TeamSpots::change(const std::function<void(TeamColoring&)>& edit) {
    m_bench.document.transact(tr("Change Team Colour"), [&](Project& project) {
        editTeamColoring(project, m_preview.unit()->id, *m_preview.model(), edit);
    });
    m_preview.selectNode({});
}

void TeamSpots::addEntry(const QString& text, const QIcon& icon,
                         const std::function<void(TeamColoring&)>& remove) {
    QAction* action = makeAction(
        this,
        {"removeTeamSpot",
         fontMetrics()
                 .elidedText(text, Qt::ElideMiddle, 16 * fontMetrics().averageCharWidth())
                 .replace('&', "&&") +
             "  ×",
         {},
         {},
         tr("Takes the team's colour. Click to remove it.")},
        [this, remove] { change(remove); });
    action->setIcon(icon);
    QToolButton* button = makeActionButton(action);
    action->setParent(button);
    m_entries->addWidget(button);
}

void TeamSpots::refresh() {
    const bool hasUnit = m_preview.unit() && m_preview.model();
    m_addPart->setEnabled(hasUnit && !m_preview.node().isEmpty());
    m_addSwatch->setEnabled(hasUnit && m_preview.click());
    const TeamColoring coloring =
        hasUnit ? teamColoringOf(*m_preview.unit(), m_bench.project(), *m_preview.model())
                : TeamColoring();
    if (std::exchange(m_shown, coloring) == coloring) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> item{m_entries->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const auto& [name, strength] : coloring.parts) {
        addEntry(name, {}, [name = name](TeamColoring& own) { own.parts.erase(name); });
    }
    for (const TeamColoring::Swatch& swatch : coloring.swatches) {
        QPixmap sample(16, 16);
        sample.fill(swatch.color);
        addEntry(swatch.color.name(), sample,
                 [swatch](TeamColoring& own) { std::erase(own.swatches, swatch); });
    }
}

} // namespace sandtable::editors
