#include "editors/models/clips_panel.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/widgets.h"
#include "editors/models/importing.h"
#include "model/document/edits.h"
#include "model/document/unit_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>
#include <utility>

namespace sandtable::editors {

ClipsPanel::ClipsPanel(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview), m_filter(makeFilter("clipFilter")),
      m_list(makeList("clips")), m_total(makeLabel("muted")),
      m_addFiles(makeAction(
          this,
          {"addClipFiles",
           tr("Add Clip Files…"),
           "clipFile",
           {},
           tr("Add clips from other files: the same skeleton, any humanoid's, or geometry caches")},
          [this] { addFiles(); })),
      m_cut(makeAction(this,
                       {"cutClip",
                        tr("Cut a Clip"),
                        "cut",
                        {},
                        tr("Cut a clip from the selected one, starting at the playhead")},
                       [this] { cut(); })) {
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideLeft); // Long names differ at their ends.
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const UnitState state : unitStates) {
        m_list->addAction(makeAction(this, {"useFor", tr("Use for %1").arg(describe(state).label)},
                                     [this, state] { useFor(state); }));
    }
    auto* top = new QHBoxLayout;
    top->addWidget(m_filter);
    top->addWidget(makeButton(m_addFiles));
    top->addWidget(makeButton(m_cut));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_total);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* item = m_list->selectedItems().value(0);
        m_preview.setMode(item ? PreviewMode{PreviewMode::Kind::Clip, item->text(0)}
                               : PreviewMode());
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ClipsPanel::refresh);
    connect(&preview, &Preview::changed, this, &ClipsPanel::refresh);
}

void ClipsPanel::refresh() {
    const QSignalBlocker quiet(m_list);
    const ModelPtr model = m_preview.model();
    if (std::exchange(m_listed, model) != model) {
        m_list->clear();
        for (const Clip& clip : model ? std::span(model->clips) : std::span<const Clip>()) {
            setRow(*new QTreeWidgetItem(m_list), clip.name,
                   tr("%1 s").arg(clip.seconds, 0, 'f', 2));
        }
    }
    const PreviewMode& mode = m_preview.mode();
    for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
        (*item)->setHidden(!(*item)->text(0).contains(m_filter->text(), Qt::CaseInsensitive));
        (*item)->setSelected(mode.kind == PreviewMode::Kind::Clip && (*item)->text(0) == mode.name);
    }
    const int count = m_list->topLevelItemCount();
    m_total->setText(!model       ? tr("A model's clips are listed here.")
                     : count == 0 ? tr("It has no clips. Add them from files.")
                                  : tr("Clips: %1. Click one to play it.").arg(count));
    m_addFiles->setEnabled(model != nullptr);
    m_cut->setEnabled(count > 0);
    for (QAction* action : m_list->actions()) {
        action->setEnabled(m_preview.unit() && !m_list->selectedItems().isEmpty());
    }
}

void ClipsPanel::addFiles() {
    const RecordId model = m_preview.modelRecord()->id;
    addClipFiles(m_bench, model,
                 askForFiles(window(), tr("Add Clip Files"), importFilter(m_bench.formats)));
}

void ClipsPanel::cut() {
    const Model& model = *m_listed;
    const std::optional<int> playing = model.findClip(m_preview.mode().name);
    const Clip& take = model.clips[playing.value_or(0)];
    Subclip cut;
    for (int number = 1; cut.name.isEmpty() || model.findClip(cut.name); ++number) {
        cut.name = tr("cut %1").arg(number);
    }
    cut.take.set(take.name);
    cut.first.set(take.firstFrame + (playing ? m_preview.playhead.frame() : 0));
    cut.last.set(take.firstFrame + qRound(take.seconds * take.fps));
    m_bench.add(cut, m_preview.modelRecord()->id);
    emit m_bench.fieldWanted({});
}

void ClipsPanel::useFor(UnitState state) {
    StateClip clip;
    clip.name = m_preview.mode().name;
    clip.state.set(state);
    m_bench.document.transact(tr("Change Clips"), [&](Project& project) {
        editClips(project, m_preview.unit()->id, *m_listed, [&](std::vector<StateClip>& clips) {
            std::erase_if(clips, [state](const StateClip& each) {
                return each.playsFor() == actionOf(state);
            });
            clips.push_back(clip);
        });
    });
}

} // namespace sandtable::editors
