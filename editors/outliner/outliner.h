#pragma once

#include "editors/common/record_actions.h"
#include "editors/outliner/outline_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeView;

namespace sandtable::editors {

/// A tree of every record of the project, by kind and folder, with a filter by name and by kind.
class Outliner : public QWidget {
    Q_OBJECT

public:
    Outliner(Workbench& bench, const RecordActions& actions, QAction* moveToFolder);

    [[nodiscard]] QSize sizeHint() const override { return {240, 400}; }

    /// Updates the tree. The outliner does not update while it is out of sight, so call this when
    /// it is shown again.
    void catchUp();

protected:
    /// Keeps the selection in view, since a change of workspace selects first and lays out later.
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollToSelection();
    void refresh();
    [[nodiscard]] OutlineFilter filter() const;
    void offerKinds();
    /// Opens the row and those under it, if they were open before or lead to a match.
    void reopen(const OutlineRow& row);
    /// Returns null if the last selected record is not listed.
    [[nodiscard]] const OutlineRow* lastSelectedRow() const;
    /// Returns the row above the last selected record, if that is listed.
    [[nodiscard]] std::optional<OutlineKey> holderOfSelection() const;
    void rememberOpen(const QModelIndex& index, bool isOpen);
    void showSelection();
    void revealSelection();
    void takeSelection();
    void showMenu(QPoint position);

    Workbench& m_bench;
    RecordActions m_actions;
    QAction* m_moveToFolder;
    QLineEdit* m_filter;
    QComboBox* m_kinds;
    QTreeView* m_tree;
    OutlineModel* m_model;

    /// The rows that have been opened or closed. Of the rest, only headings are open.
    QHash<OutlineKey, bool> m_isOpen;
    int m_unfilteredScroll = 0; ///< Where the list was last scrolled to without a filter.
    bool m_isFiltered = false;
    bool m_isRefreshing = false;
};

} // namespace sandtable::editors
