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
#include <utility>

namespace sandtable::editors {

ClipsPanel::ClipsPanel(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview), m_filter(makeFilter("clipFilter")),
      m_list(new RowList("clips", {std::bind_front(&ClipsPanel::cell, this)})),
      m_total(makeLabel("muted")),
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
    styleAsList(*m_list);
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

    connect(m_list, &RowList::picked, this, [this] {
        const std::optional<int> row = m_list->selectedRow();
        m_preview.setMode(row ? PreviewMode{PreviewMode::Kind::Clip, m_rows[*row]->name}
                              : PreviewMode());
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ClipsPanel::refresh);
    connect(&preview, &Preview::changed, this, &ClipsPanel::refresh);
}

QVariant ClipsPanel::cell(int row, int column, int role) const {
    return row < std::ssize(m_rows)
               ? listCell(m_rows[row]->name, tr("%1 s").arg(m_rows[row]->seconds, 0, 'f', 2),
                          column, role)
               : QVariant();
}

void ClipsPanel::refresh() {
    const ModelPtr model = m_listed = m_preview.model();
    const PreviewMode& mode = m_preview.mode();
    const std::span<const Clip> clips = model ? std::span(model->clips) : std::span<const Clip>();
    std::vector<int> playing;
    m_rows.clear();
    for (const Clip& clip : clips) {
        if (clip.name.contains(m_filter->text(), Qt::CaseInsensitive)) {
            if (mode.kind == PreviewMode::Kind::Clip && clip.name == mode.name) {
                playing = {static_cast<int>(m_rows.size())};
            }
            m_rows.push_back(&clip);
        }
    }
    m_list->setRowCount(static_cast<int>(m_rows.size()));
    m_list->showSelected(playing);
    const std::size_t count = clips.size();
    m_total->setText(!model       ? tr("A model's clips are listed here.")
                     : count == 0 ? tr("It has no clips. Add them from files.")
                                  : tr("Clips: %1. Click one to play it.").arg(count));
    m_addFiles->setEnabled(model != nullptr);
    m_cut->setEnabled(count > 0);
    for (QAction* action : m_list->actions()) {
        action->setEnabled(m_preview.unit() && !playing.empty());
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
