#pragma once

#include "editors/chains/chain_editor_state.h"

#include <QWidget>

class QMenu;
class QTabBar;

namespace sandtable::editors {

class GraphEditor;
struct RecordActions;

/// The central panel of the Chains workspace: a tab for each group, a row of tools, and the graph.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    GraphPanel(Workbench& bench, ChainEditorState& editor, const RecordActions& records);

private:
    void makeActions();
    QAction* makePresets();
    void showGroups();
    void enableActions();
    void showMenu(QPoint globalPixel, const RecordActions& records);

    /// Requests the selected chain with that kind of request, or else the selected node.
    void request(RequestKind kindForChain);
    void reverse();
    /// Moves the selected chain within its group's order; negative is earlier.
    void move(int places);

    Workbench& m_bench;
    ChainEditorState& m_editor;
    QTabBar* m_tabs;
    GraphEditor* m_graph;
    /// The pixel of the graph at which the context menu was opened. Null while the menu is closed.
    QPoint m_menuPixel;
    QAction* m_addNode = nullptr;
    QAction* m_addLoop = nullptr;
    QAction* m_request = nullptr;
    QAction* m_jump = nullptr;
    QAction* m_reverse = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_presets = nullptr;
    QAction* m_arrange = nullptr;
    QAction* m_fit = nullptr;
};

} // namespace sandtable::editors
