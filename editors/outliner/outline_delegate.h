#pragma once

#include <QStyledItemDelegate>

namespace sandtable::editors {

/// Draws a row of an `OutlineModel`: the name, and at the right its detail and its problem's icon.
/// The detail gives way to a long name.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    /// Every row is as high as one with an icon, since the tree takes the first row's height for
    /// all.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;
};

} // namespace sandtable::editors
