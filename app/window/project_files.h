#pragma once

#include "editors/common/workbench.h"

class QMenu;
class QWidget;

namespace sandtable {

/// New, Open and Save for the window, with recent files and the prompt about unsaved changes.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workbench& bench, QWidget* window);

    /// Opens a project, or imports any other file into the current one.
    void open(const QString& path);
    void showExample(const QString& name);

    /// Asks about unsaved changes. False means that the user wants to stay.
    bool mayClose();

    /// These are filled afresh whenever they open.
    QMenu* makeRecentMenu();
    QMenu* makeExamplesMenu();

    QAction* const newAction;
    QAction* const openAction;
    QAction* const saveAction;
    QAction* const saveAsAction;

private:
    void take(const Result<OpenedProject>& opened);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void showTitle();

    Workbench& m_bench;
    QWidget* m_window;
    QString m_untitledName;
};

} // namespace sandtable
