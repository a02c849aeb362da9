#include "editors/preview/transport_bar.h"

namespace sandtable::editors {

TransportBar::TransportBar(Preview& preview, const QList<QAction*>& playback)
    : TransportRow(preview.playhead, playback), m_preview(preview) {
    connect(&preview, &Preview::changed, this, &TransportBar::refresh);
    connect(&preview, &Preview::frameChanged, this, &TransportBar::refresh);
}

void TransportBar::refresh() {
    const Playhead& playhead = m_preview.playhead;
    const int first = m_preview.firstFrame();
    setTexts(QString("%1 / %2").arg(first + playhead.frame()).arg(first + playhead.lastFrame()),
             caption());
}

QString TransportBar::caption() const {
    const BattleFrame& battleFrame = m_preview.battleFrame();
    if (!m_preview.subject()) {
        return tr("Drop a character here");
    }
    if (!battleFrame.frame || battleFrame.battle->unitCount() != 1) {
        return m_preview.duelResult();
    }
    const PreviewMode& mode = m_preview.mode();
    const Appearance& appearance = battleFrame.battle->batches.front().appearance;
    const std::optional<int> clip = battleFrame.frame->units.animation.front().current.index();
    const QString name = clip ? appearance.bakedSkin->model->clips[*clip].name : tr("Rest pose");
    return mode.kind == PreviewMode::Kind::State && appearance.clipsFor(mode.state).empty()
               ? tr("No clip for %1").arg(describe(mode.state).label)
               : name;
}

} // namespace sandtable::editors
