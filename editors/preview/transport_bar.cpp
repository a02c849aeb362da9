#include "editors/preview/transport_bar.h"

namespace sandtable {

TransportBar::TransportBar(Preview& preview, const QList<QAction*>& playback)
    : TransportRow(preview.playhead, playback), m_preview(preview) {
    connect(&preview, &Preview::changed, this, &TransportBar::refresh);
    connect(&preview, &Preview::momentChanged, this, &TransportBar::refresh);
}

void TransportBar::refresh() {
    const Playhead& playhead = m_preview.playhead;
    const int first = m_preview.firstFrame();
    setTexts(QString("%1 / %2").arg(first + playhead.frame()).arg(first + playhead.lastFrame()),
             caption());
}

QString TransportBar::caption() const {
    const Moment& moment = m_preview.moment();
    if (!m_preview.subject()) {
        return tr("Drop a character here");
    }
    if (!moment.frame || moment.battle->unitCount() != 1) {
        return m_preview.verdict();
    }
    const Act& act = m_preview.act();
    const Look& look = moment.battle->armies.front().look;
    const std::optional<int> clip = moment.frame->units.animation.front().current.index();
    const QString name = clip ? look.figure->model->clips[*clip].name : tr("Rest pose");
    return act.kind == Act::Kind::State && look.clipsFor(act.state).empty()
               ? tr("No clip for %1").arg(describe(act.state).label)
               : name;
}

} // namespace sandtable
