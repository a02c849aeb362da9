#pragma once

#include "editors/chains/chain_editor_state.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace sandtable::editors {

/// A filterable list of the project's chain sets. An imported library has a set for each unit.
class SetList : public QWidget {
    Q_OBJECT

public:
    SetList(Workbench& bench, ChainEditorState& editor);

private:
    void refresh();

    Workbench& m_bench;
    ChainEditorState& m_editor;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    std::vector<RecordPtr> m_listed;
};

} // namespace sandtable::editors
