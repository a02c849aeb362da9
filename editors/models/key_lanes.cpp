#include "editors/models/key_lanes.h"

#include "editors/common/widgets.h"
#include "model/document/edits.h"

#include <QMouseEvent>
#include <QPainter>

namespace sandtable::editors {
namespace {

constexpr int namesWidth = 130;
constexpr int laneHeight = 20;
constexpr double keySize = 6;

} // namespace

KeyLanes::KeyLanes(Workbench& bench, Preview& preview) : m_bench(bench), m_preview(preview) {
    setObjectName("keyLanes");
    setFocusPolicy(Qt::ClickFocus);
    connect(&preview, &Preview::changed, this, &KeyLanes::refresh);
    connect(&preview, &Preview::frameChanged, this, qOverload<>(&QWidget::update));
}

void KeyLanes::refresh() {
    m_nodes.clear();
    if (const KeyedClip* clip = m_preview.keyedClip()) {
        std::ranges::for_each(clip->all<NodeKey>(),
                              [&](const NodeKey* key) { m_nodes << key->name; });
        m_nodes += m_preview.node().isEmpty() ? QStringList() : QStringList(m_preview.node());
    }
    m_nodes.removeDuplicates();
    setMinimumHeight(laneHeight * static_cast<int>(m_nodes.size() + 1));
    update();
}

QPointF KeyLanes::pixelOf(const QString& node, int frame) const {
    return {namesWidth +
                frame * (width() - namesWidth - 16.0) / std::max(1, m_preview.playhead.lastFrame()),
            (static_cast<double>(m_nodes.indexOf(node)) + 1.5) * laneHeight};
}

int KeyLanes::frameAt(double x) const {
    const int last = m_preview.playhead.lastFrame();
    return std::clamp(qRound((x - namesWidth) * last / (width() - namesWidth - 16.0)), 0, last);
}

bool KeyLanes::event(QEvent* event) {
    return (m_move && takesEscape(*event, [this] { m_move.reset(); })) || QWidget::event(event);
}

void KeyLanes::paintRuler(QPainter& painter) const {
    const int last = m_preview.playhead.lastFrame();
    int step = 1;
    for (int times = 5; pixelOf({}, step).x() < namesWidth + 36 && step < last;
         times = 10 / times) {
        step *= times;
    }
    for (int frame = 0; frame <= last; frame += step) {
        const double x = pixelOf({}, frame).x();
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(x, laneHeight, x, height()));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(x - 20, 0, 40, laneHeight), Qt::AlignCenter,
                         QString::number(frame));
    }
}

void KeyLanes::paintEvent(QPaintEvent* /*event*/) {
    const KeyedClip* clip = m_preview.keyedClip();
    if (!clip) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter);
    for (const QString& node : std::as_const(m_nodes)) {
        painter.setPen(
            palette().color(node == m_preview.node() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(6, pixelOf(node, 0).y() - laneHeight / 2.0, namesWidth, laneHeight),
                         Qt::AlignVCenter,
                         fontMetrics().elidedText(node, Qt::ElideRight, namesWidth - 16));
    }
    const double now = pixelOf({}, m_preview.playhead.frame()).x();
    painter.setPen(QPen(palette().color(QPalette::Link), 1.5));
    painter.drawLine(QLineF(now, laneHeight - 4, now, height()));
    painter.setPen(Qt::NoPen);
    for (const NodeKey* key : clip->all<NodeKey>()) {
        const QPointF at =
            pixelOf(key->name, std::min(*key->frame, m_preview.playhead.lastFrame()));
        painter.setBrush(
            palette().color(m_bench.selection.contains(key->id) ? QPalette::Link : QPalette::Text));
        painter.drawPolygon(QPolygonF({at + QPointF(keySize, 0), at + QPointF(0, keySize),
                                       at - QPointF(keySize, 0), at - QPointF(0, keySize)}));
    }
}

void KeyLanes::mousePressEvent(QMouseEvent* event) {
    const KeyedClip* clip = m_preview.keyedClip();
    if (!clip || event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF pixel = event->position();
    const std::vector<const NodeKey*> keys = clip->all<NodeKey>();
    const auto key = std::ranges::find_if(keys, [&](const NodeKey* each) {
        return QLineF(pixelOf(each->name, std::min(*each->frame, m_preview.playhead.lastFrame())),
                      pixel)
                   .length() < keySize + 3;
    });
    m_preview.playhead.setPlaying(false);
    if (key != keys.end()) {
        m_preview.playhead.seek(*(*key)->frame);
        m_dragged = (*key)->id;
        m_bench.selection.select({m_dragged});
        m_move.emplace(m_bench.document, tr("Move Key"));
    } else if (pixel.x() < namesWidth - keySize) {
        m_preview.selectNode(
            m_nodes.value(static_cast<int>(pixel.y()) / laneHeight - 1, m_preview.node()));
    } else {
        m_preview.playhead.seek(frameAt(pixel.x()));
    }
}

void KeyLanes::mouseMoveEvent(QMouseEvent* event) {
    const int frame = frameAt(event->position().x());
    if (m_move) {
        m_move->update([&](Project& project) {
            setField(project, m_dragged, *NodeKey::recordType().field("frame"), 1.0 * frame);
        });
    }
    m_preview.playhead.seek(frame);
}

void KeyLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_move) {
        m_move->commit();
    }
    m_move.reset();
}

} // namespace sandtable::editors
