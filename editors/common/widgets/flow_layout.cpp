#include "editors/common/widgets/flow_layout.h"

namespace sandtable::editors {

QLayoutItem* FlowLayout::takeAt(int index) {
    return itemAt(index) ? m_items.takeAt(index) : nullptr;
}

QList<QRect> FlowLayout::placesWithin(int width) const {
    constexpr int gap = 6;
    QList<QRect> places;
    QPoint next;
    int below = 0;
    for (const QLayoutItem* item : m_items) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, below};
        }
        places << QRect(next, size);
        if (!item->isEmpty()) {
            next.rx() += size.width() + gap;
            below = std::max(below, next.y() + size.height() + gap);
        }
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : placesWithin(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items) {
        size = size.expandedTo(item->sizeHint());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (int index = 0; index < count(); ++index) {
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
    }
}

} // namespace sandtable::editors
