#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/common/widgets/row_list.h"

#include <QWidget>

class QLineEdit;

namespace sandtable::editors {

/// A filterable list of the project's chain sets. An imported library has a set for each unit.
class SetList : public QWidget {
    Q_OBJECT

public:
    SetList(Workbench& bench, ChainEditorState& editor);

private:
    void refresh();
    [[nodiscard]] QVariant cell(int row, int column, int role) const;
    void select(std::optional<int> row);

    Workbench& m_bench;
    ChainEditorState& m_editor;
    QLineEdit* m_filter;
    RowList* m_list;
    std::vector<RecordPtr> m_listed; ///< The sets that pass the filter.
};

} // namespace sandtable::editors
