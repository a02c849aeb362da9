#pragma once

#include <QLayout>

namespace sandtable::editors {

/// Lays its items out in a row, which wraps as text does.
class FlowLayout : public QLayout {
public:
    FlowLayout() { setContentsMargins({}); }
    ~FlowLayout() override { qDeleteAll(m_items); }
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem* item) override { m_items << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    /// Returns each item's rectangle, relative to the layout's top left.
    [[nodiscard]] QList<QRect> placesWithin(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace sandtable::editors
