#include "editors/common/playback/transport_row.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace sandtable::editors {

namespace {

/// A slider whose handle jumps to a click, instead of taking a step towards it.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setSliderPosition(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

TransportRow::TransportRow(Playhead& playhead, const QList<QAction*>& playback)
    : m_playhead(playhead), m_slider(new Scrubber), m_position(makeLabel("muted")),
      m_caption(makeCaption("")) {
    setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 10, 2);
    layout->setSpacing(2);
    for (QAction* action : playback.mid(1, 3)) {
        layout->addWidget(makeButton(action));
    }
    m_slider->setObjectName("previewFrame");
    m_slider->setAccessibleName(Text::tr("The current frame"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_position->setWordWrap(false);
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance("000 / 000"));
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    layout->addSpacing(6);
    layout->addWidget(m_slider, 1);
    layout->addSpacing(6);
    layout->addWidget(m_position);
    layout->addWidget(m_caption, 1);

    connect(m_slider, &QSlider::actionTriggered, this, [this] {
        const int frame = m_slider->sliderPosition();
        m_playhead.setPlaying(false);
        m_playhead.seek(frame);
    });
}

void TransportRow::setTexts(const QString& position, const QString& caption) {
    m_slider->setRange(0, m_playhead.lastFrame());
    m_slider->setValue(m_playhead.frame());
    m_slider->setEnabled(m_playhead.lastFrame() > 0);
    m_position->setText(position);
    m_caption->setText(caption);
}

} // namespace sandtable::editors
