#pragma once

#include "editors/models/node_actions.h"
#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable::editors {

/// The nodes of the previewed model with their triangles: a click selects one in 3D, and its box
/// hides it.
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
    QString m_filledFor; ///< Describes the rows, so that they are made again only when they differ.
};

} // namespace sandtable::editors
