#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sandtable::editors {

/// The clips of the previewed model. A click plays one; buttons add more from files or by cutting.
class ClipsPanel : public QWidget {
    Q_OBJECT

public:
    ClipsPanel(Workbench& bench, Preview& preview);

private:
    void refresh();
    void addFiles();
    void cut();
    void useFor(UnitState state);

    Workbench& m_bench;
    Preview& m_preview;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QLabel* m_total;
    QAction* m_addFiles;
    QAction* m_cut;
    ModelPtr m_listed;
};

} // namespace sandtable::editors
