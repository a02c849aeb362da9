#pragma once

#include "editors/preview/preview.h"

class QAction;
class QWidget;

namespace sandtable::editors {

/// The actions of the Fix menu, which edit the previewed model's nodes, materials and clips. Most
/// act on the selected node.
class NodeActions : public QObject {
    Q_OBJECT

public:
    NodeActions(Workbench& bench, Preview& preview, QWidget* panel);

    /// Returns the menu's actions, with Rename first.
    [[nodiscard]] QList<QAction*> all() const;

    QAction* menu; ///< Opens a menu of all the actions.

private:
    /// Where in a node's bounds its pivot is put.
    enum class Pivot { Unchanged, Middle, Base };

    void updateEnabled();
    /// Returns the index of the selected node, or of the root if none is selected.
    [[nodiscard]] int node() const;
    /// Returns the names of all nodes but the selected one, with or without its descendants.
    [[nodiscard]] QStringList otherNodes(bool withDescendants) const;
    [[nodiscard]] QString freeName(const QString& wanted) const;
    void changeNode(const QString& change, const QString& name,
                    const std::function<void(RigNode&)>& edit);
    void addStep(const QString& change, const Record& step);

    void rename();
    void changeParent();
    void merge();
    void split();
    void movePivot(Pivot where);
    void addNode(const QString& name, bool isLight);
    void editMaterial();
    void copyFromFile(bool wantsClip);
    void copy(const QString& path, const Model& donor, bool wantsClip);

    Workbench& m_bench;
    Preview& m_preview;
    QWidget* m_panel;
    QList<QAction*> m_selectedNodeActions; ///< Enabled only while a node is selected.
};

} // namespace sandtable::editors
