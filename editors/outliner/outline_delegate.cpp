#include "editors/outliner/outline_delegate.h"

#include "editors/outliner/outline_model.h"

#include <QPainter>
#include <QWidget>

namespace sandtable::editors {

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    constexpr int iconWidth = 16;
    constexpr int gap = 4;
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle& style = *option.widget->style();
    QRect room = style.subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget)
                     .adjusted(0, 0, -gap, 0);
    const auto problem = index.data(OutlineModel::ProblemIconRole).value<QIcon>();
    const QRect problemRect(room.right() - iconWidth, room.top(), iconWidth, room.height());
    room.setRight(problem.isNull() ? room.right() : problemRect.left() - gap);
    const int spare = room.width() - item.fontMetrics.horizontalAdvance(item.text) - 3 * gap;
    item.text = item.fontMetrics.elidedText(item.text, Qt::ElideMiddle, room.width() - gap);
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
    problem.paint(painter, problemRect);
    if (const QString detail = index.data(OutlineModel::DetailRole).toString();
        option.fontMetrics.horizontalAdvance(detail) <= spare) {
        painter->save();
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, detail);
        painter->restore();
    }
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.features |= QStyleOptionViewItem::HasDecoration;
    return option.widget->style()->sizeFromContents(QStyle::CT_ItemViewItem, &item, {},
                                                    option.widget);
}

} // namespace sandtable::editors
