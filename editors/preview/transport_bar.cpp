#include "editors/preview/transport_bar.h"

#include "editors/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace sandtable {

TransportBar::TransportBar(Preview& preview, const QList<QAction*>& playback)
    : m_preview(preview), m_slider(new QSlider(Qt::Horizontal)), m_frame(makeLabel("muted")),
      m_caption(makeLabel("")) {
    setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 10, 2);
    layout->setSpacing(2);
    for (QAction* action : playback.mid(1, 3)) {
        layout->addWidget(makeButton(action));
    }
    m_slider->setObjectName("previewFrame");
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_frame->setWordWrap(false);
    m_frame->setMinimumWidth(fontMetrics().horizontalAdvance("000 / 000"));
    m_caption->setObjectName("caption");
    m_caption->setWordWrap(false);
    m_caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addSpacing(6);
    layout->addWidget(m_slider, 1);
    layout->addSpacing(6);
    layout->addWidget(m_frame);
    layout->addWidget(m_caption, 1);

    connect(m_slider, &QSlider::actionTriggered, this, [this] {
        m_preview.playhead.setPlaying(false);
        m_preview.playhead.seek(m_slider->sliderPosition());
    });
    connect(&preview, &Preview::changed, this, &TransportBar::refresh);
    connect(&preview, &Preview::momentChanged, this, &TransportBar::refresh);
}

void TransportBar::refresh() {
    const Playhead& playhead = m_preview.playhead;
    const int first = m_preview.firstFrame();
    m_slider->setRange(0, playhead.lastFrame());
    m_slider->setValue(playhead.frame());
    m_slider->setEnabled(playhead.lastFrame() > 0);
    m_frame->setText(
        QString("%1 / %2").arg(first + playhead.frame()).arg(first + playhead.lastFrame()));
    m_caption->setText(caption());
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
