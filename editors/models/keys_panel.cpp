#include "editors/models/keys_panel.h"

#include "editors/common/widgets/widgets.h"
#include "editors/models/key_lanes.h"
#include "model/core/text.h"
#include "model/document/model_edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {
namespace {

void addClip(Workbench& bench, const Preview& preview) {
    KeyedClip clip;
    for (int number = 1; clip.name.isEmpty() || preview.model()->findClip(clip.name); ++number) {
        clip.name = Text::tr("clip %1").arg(number);
    }
    bench.add(clip, preview.modelRecord()->id);
    emit bench.fieldWanted({});
}

/// Keys the selected node at the playhead. A clip that comes from a file first gets a `KeyedClip`
/// record, whose keys are layered over the clip.
void addKeyHere(Workbench& bench, Preview& preview) {
    preview.playhead.setPlaying(false);
    const QString clip = preview.mode().name;
    const QString node = preview.node();
    RecordId key = RecordId::None;
    bench.document.transact(Text::tr("Add Key"), [&](Project& project) {
        changeRecord(project, preview.modelRecord()->id, [&](Record& model) {
            changeChild<KeyedClip>(model, clip, [&](KeyedClip& own) {
                key = changeKey(own, node, preview.playhead.frame(), [](NodeKey&) {});
            });
        });
    });
    bench.selection.select({key});
}

QString hintFor(const Preview& preview) {
    if (!preview.model()) {
        return Text::tr("A model's clips are keyed here.");
    }
    if (preview.mode().kind != PreviewMode::Kind::Clip) {
        return Text::tr("Press New Clip, or choose one of its clips to add keys to.");
    }
    return preview.node().isEmpty()
               ? Text::tr("Click the part to key in %1.").arg(preview.mode().name)
           : preview.keyedClip()
               ? Text::tr("Drag the arrows and rings, or press Key and fill in Properties.")
               : Text::tr("Press Key to lay keys over %1.").arg(preview.mode().name);
}

} // namespace

QWidget* makeKeysPanel(Workbench& bench, Preview& preview) {
    auto* panel = new QWidget;
    QAction* newClip = makeAction(
        panel,
        {"newClip", Text::tr("New Clip"), "clip", {}, Text::tr("Make a clip, to be keyed here")},
        [&bench, &preview] { addClip(bench, preview); });
    QAction* key = makeAction(panel,
                              {"keyNode", Text::tr("Key"), "key", Qt::Key_K,
                               Text::tr("Key the selected node on this frame: its transform, "
                                        "visibility, opacity, texture offset or light")},
                              [&bench, &preview] { addKeyHere(bench, preview); });
    QLabel* hint = makeLabel("muted");
    auto* top = new QHBoxLayout;
    top->addWidget(makeActionButton(newClip));
    top->addWidget(makeActionButton(key));
    top->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addLayout(top);
    layout->addWidget(new KeyLanes(bench, preview), 1);
    const auto refresh = [&preview, newClip, key, hint] {
        newClip->setEnabled(preview.model() != nullptr);
        key->setEnabled(preview.model() && preview.mode().kind == PreviewMode::Kind::Clip &&
                        preview.model()->findNode(preview.node()));
        hint->setText(hintFor(preview));
    };
    QObject::connect(&preview, &Preview::changed, panel, refresh);
    refresh();
    return panel;
}

} // namespace sandtable::editors
