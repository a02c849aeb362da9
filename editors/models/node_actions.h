#pragma once

#include "editors/preview/preview.h"

class QAction;
class QWidget;

namespace sandtable::editors {

/// What fixes the previewed model in place. Most act on its selected node.
class NodeActions : public QObject {
    Q_OBJECT

public:
    NodeActions(Workbench& bench, Preview& preview, QWidget* panel);

    /// Rename comes first.
    [[nodiscard]] QList<QAction*> all() const;

    QAction* menu; ///< Holds them all.

private:
    /// Where in a node's bounds its pivot is put.
    enum class Pivot { AsItIs, Middle, Base };

    void enable();
    [[nodiscard]] int node() const;
    [[nodiscard]] QStringList otherNodes(bool withThoseUnder) const;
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
    QList<QAction*> m_needNode;
};

} // namespace sandtable::editors
