#pragma once

#include "editors/common/widgets/row_list.h"
#include "editors/models/node_actions.h"
#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;

namespace sandtable::editors {

/// Lists the nodes of the previewed model with their triangle counts. A click selects a node in the
/// 3D view, and clearing its check box hides it.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    PartsPanel(Workbench& bench, Preview& preview);

private:
    struct Row {
        QString node;
        qsizetype triangles = 0;
        bool holdsMeshes = false; ///< The node or one under it has a mesh, so it can be hidden.
    };

    void refresh();
    void fill(const Assembly& assembly);
    [[nodiscard]] QVariant cell(int row, int column, int role) const;

    void setHidden(const QString& node, bool isHidden);

    Workbench& m_bench;
    Preview& m_preview;
    QAction* m_wholeTree;
    QAction* m_useAsMuzzle;
    NodeActions* m_nodeActions;
    QLabel* m_total;
    RowList* m_tree;
    std::vector<Row> m_rows;
};

} // namespace sandtable::editors
