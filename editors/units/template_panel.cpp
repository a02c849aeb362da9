#include "editors/units/template_panel.h"

#include "editors/common/widgets/widgets.h"
#include "editors/units/state_table.h"
#include "editors/units/team_spots.h"
#include "model/animation/thumbnail.h"
#include "model/document/unit_edits.h"
#include "model/units/clip_guess.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QToolButton>
#include <utility>

namespace sandtable::editors {
namespace {

constexpr int thumbnailSide = 96;

} // namespace

TemplatePanel::TemplatePanel(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview), m_thumbnail(new QLabel), m_emptyState(new QWidget),
      m_advice(makeLabel("muted")), m_states(new StateTable(bench, preview)),
      m_materials(new QWidget), m_materialRows(new QFormLayout(m_materials)) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_thumbnail->setObjectName("thumbnail");
    m_thumbnail->setFixedSize(thumbnailSide, thumbnailSide);
    m_materialRows->setContentsMargins({});
    m_materialRows->setVerticalSpacing(2);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel("muted", tr("Team colour")), 1);
    heading->addWidget(makeResetButton(
        bench, preview,
        {&TeamMaterial::recordType(), &TeamPart::recordType(), &TeamSwatch::recordType()}));
    m_materialRows->addRow(heading);
    m_materialRows->addRow(new TeamSpots(bench, preview));

    auto* emptyState = new QVBoxLayout(m_emptyState);
    emptyState->addWidget(m_advice);
    auto* buttons = new QHBoxLayout;
    const RecordTools& models = bench.toolsFor(ModelRecord::recordType());
    for (QAction* action : models.actions.mid(0, 1) + QList{models.add}) {
        buttons->addWidget(makeActionButton(action));
    }
    buttons->addStretch();
    emptyState->addLayout(buttons);
    emptyState->addStretch();

    auto* layout = new QHBoxLayout(widget());
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(14);
    layout->addWidget(m_thumbnail, 0, Qt::AlignTop);
    layout->addWidget(m_emptyState, 1);
    layout->addWidget(m_states, 1);
    layout->addWidget(m_materials);
    connect(&preview, &Preview::changed, this, &TemplatePanel::refresh);
    connect(&preview, &Preview::frameChanged, this, &TemplatePanel::showThumbnail);
}

void TemplatePanel::refresh() {
    const bool isUnitWithModel = m_preview.unit() && m_preview.model();
    m_emptyState->setVisible(!isUnitWithModel);
    m_states->setVisible(isUnitWithModel);
    m_materials->setVisible(isUnitWithModel);
    m_advice->setText(
        m_preview.unit()
            ? tr("This unit is a plain stand-in. Give it a model in Properties, under Body.")
        : m_preview.model()
            ? tr("Check that it stands upright and faces the arrow, then make a unit of it. "
                 "Its clips and its size are guessed.")
        : m_preview.subject()
            ? tr("This model is not loaded. If it stays so, Problems says why.")
            : tr("Drop a character on the window: a glTF, FBX, OBJ or Collada file, or a "
                 "folder with a mesh and its Maya caches."));
    if (isUnitWithModel) {
        showMaterials();
    }
}

void TemplatePanel::showMaterials() {
    const Model& model = *m_preview.model();
    const Dyes dyes = teamColoringOf(*m_preview.unit(), m_bench.project(), model).materials;
    while (m_dyes.size() < dyes.size()) {
        const auto material = static_cast<int>(m_dyes.size());
        const auto [label, box] = m_dyes.emplace_back(makeLabel(""), makeDropDown());
        label->setWordWrap(false);
        label->setMaximumWidth(fontMetrics().averageCharWidth() * 16);
        box->setObjectName(QString("dye%1").arg(material));
        box->setAccessibleName(tr("Team colour"));
        box->setMinimumContentsLength(5);
        box->addItem(tr("None"), 0);
        box->addItem(tr("Faint"), 35);
        box->addItem(tr("Strong"), 70);
        box->addItem(tr("Full"), 100);
        m_materialRows->addRow(label, box);
        connect(box, &QComboBox::activated, this, [this, material, box = box] {
            m_bench.document.transact(tr("Change Team Colour"), [&](Project& project) {
                editTeamColoring(
                    project, m_preview.unit()->id, *m_preview.model(), [&](TeamColoring& coloring) {
                        coloring.materials[material] = box->currentData().toFloat() / 100;
                    });
            });
        });
    }
    for (int index = 0; index < std::ssize(m_dyes); ++index) {
        const bool isUsed = std::ranges::count(model.meshes, index, &Mesh::material) > 0;
        const auto [label, box] = m_dyes[index];
        m_materialRows->setRowVisible(box, isUsed);
        if (isUsed) {
            label->setText(model.materials[index].name);
            label->setToolTip(plainTip(model.materials[index].name));
            box->setPlaceholderText(tr("%1%").arg(qRound(100 * dyes[index])));
            setOrigin(*box, m_preview.unit()->all<TeamMaterial>().empty() ? "inherited" : "own");
            box->setCurrentIndex(box->findData(qRound(100 * dyes[index])));
        }
    }
}

void TemplatePanel::showThumbnail() {
    const Battle& battle = *m_preview.battleFrame().battle;
    const BakedSkinPtr bakedSkin =
        battle.batches.empty() ? nullptr : battle.batches.front().appearance.bakedSkin;
    const BakedSkinPtr before = std::exchange(m_thumbnailSkin, bakedSkin);
    m_thumbnail->setVisible(bakedSkin != nullptr);
    if (!bakedSkin ||
        (before && before->model == bakedSkin->model && before->dyes == bakedSkin->dyes)) {
        return;
    }
    m_bench.jobs.start([bakedSkin, team = battle.sides.front().color, ratio = devicePixelRatioF(),
                        panel = QPointer(this)] {
        const Model& model = *bakedSkin->model;
        const std::vector<StateClip> clips = guessClips(model);
        QImage picture = thumbnailOf(
            *bakedSkin, clips.empty() ? Clip() : model.clips[*model.findClip(clips.front().name)],
            team, qRound(thumbnailSide * ratio));
        picture.setDevicePixelRatio(ratio);
        QMetaObject::invokeMethod(qApp, [panel, bakedSkin, picture] {
            const BakedSkin* wanted = panel ? panel->m_thumbnailSkin.get() : nullptr;
            if (wanted && wanted->model == bakedSkin->model && wanted->dyes == bakedSkin->dyes) {
                panel->m_thumbnail->setPixmap(QPixmap::fromImage(picture));
            }
        });
    });
}

} // namespace sandtable::editors
