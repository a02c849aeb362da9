#pragma once

#include "editors/models/node_actions.h"
#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable::editors {

/// Lists the nodes of the previewed model with their triangle counts. A click selects a node in the
/// 3D view, and clearing its check box hides it.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    PartsPanel(Workbench& bench, Preview& preview);

private:
    void refresh();
    void fill(const Assembly& assembly);

    void setHidden(const QString& node, bool isHidden);

    Workbench& m_bench;
    Preview& m_preview;
    QAction* m_wholeTree;
    QAction* m_useAsMuzzle;
    NodeActions* m_nodeActions;
    QLabel* m_total;
    QTreeWidget* m_tree;
    /// Describes the current rows, so that they are rebuilt only when they would differ.
    QString m_rowsSignature;
};

} // namespace sandtable::editors
