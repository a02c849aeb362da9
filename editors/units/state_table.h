#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace sandtable::editors {

/// Removes the previewed unit's own children of that type.
QToolButton* makeResetButton(Workbench& bench, Preview& preview, const RecordType& childType);

/// From each state of the previewed unit to its weighted clips, a row for each.
class StateTable : public QWidget {
    Q_OBJECT

public:
    StateTable(Workbench& bench, Preview& preview);

private:
    struct Row;

    void refresh();
    void fill(Row& row, const std::vector<StateClip>& clips);
    Row& rowAt(std::size_t index);
    void change(const std::function<void(std::vector<StateClip>&)>& edit);
    void choose(const Row& row, const QString& name);
    void weigh(const Row& row, const QString& text);
    void addVariant(UnitState state);

    Workbench& m_bench;
    Preview& m_preview;
    QGridLayout* m_grid;
    std::vector<std::shared_ptr<Row>> m_rows; ///< Kept and reused, so that none dies in mid-edit.
};

} // namespace sandtable::editors
