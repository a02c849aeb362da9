#include "editors/common/widgets/word_wrap.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace sandtable::editors {
namespace {

/// A tree sizes its rows as if each cell had all the width that it wants.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const QSize padding(index.data(Qt::DecorationRole).isNull() ? 28 : 52, 10);
        const QRect room(0, 0, m_list->columnWidth(index.column()) - padding.width(), 0);
        return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString())
                   .size() +
               padding;
    }

private:
    QTreeView* m_list;
};

} // namespace

void wrapColumn(QTreeView* list, int column) {
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setItemDelegateForColumn(column, new WrappingDelegate(list));
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QObject::connect(list->header(), &QHeaderView::sectionResized, list, &QTreeView::doItemsLayout,
                     Qt::QueuedConnection);
}

} // namespace sandtable::editors
