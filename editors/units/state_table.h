#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

class QGridLayout;
class QMenu;
class QToolButton;

namespace sandtable::editors {

/// Creates a button that removes the previewed unit's own children of those types, so that the
/// inherited or guessed ones apply again.
QToolButton* makeResetButton(Workbench& bench, Preview& preview,
                             const std::vector<const RecordType*>& childTypes);

/// Edits the weighted clips of each of the previewed unit's states and actions, with a row for each
/// clip.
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
    /// Sets the row's clip. An empty name removes the clip.
    void setClip(const Row& row, const QString& name);
    void setWeight(const Row& row, const QString& text);
    void addVariant(UnitAction action);

    Workbench& m_bench;
    Preview& m_preview;
    QGridLayout* m_grid;
    QMenu* m_unusedActions;
    /// Rows are kept and reused, so that no widget is destroyed while it is being edited.
    std::vector<std::shared_ptr<Row>> m_rows;
};

} // namespace sandtable::editors
