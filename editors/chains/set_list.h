#pragma once

#include "editors/chains/chain_desk.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace sandtable {

/// The project's chain sets alone, with a filter: a library's units.
class SetList : public QWidget {
    Q_OBJECT

public:
    SetList(Workbench& bench, ChainDesk& desk);

private:
    void refresh();

    Workbench& m_bench;
    ChainDesk& m_desk;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    std::vector<RecordPtr> m_listed;
};

} // namespace sandtable
