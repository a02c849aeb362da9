#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sandtable::editors {

/// Lists the clips of the previewed model. A click plays a clip, and buttons add clips from files
/// or by cutting an existing clip.
class ClipsPanel : public QWidget {
    Q_OBJECT

public:
    ClipsPanel(Workbench& bench, Preview& preview);

private:
    void refresh();
    void addFiles();
    void cut();
    /// Makes the selected clip the only clip of the previewed unit's `state`.
    void useFor(UnitState state);

    Workbench& m_bench;
    Preview& m_preview;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QLabel* m_total;
    QAction* m_addFiles;
    QAction* m_cut;
    ModelPtr m_listed; ///< The model whose clips are in the list.
};

} // namespace sandtable::editors
