#pragma once

#include "app/window/autosave.h"
#include "app/window/file_guard.h"
#include "app/window/handover.h"
#include "editors/common/workbench.h"

class QMenu;
class QWidget;

namespace sandtable::app {

/// New, Open and Save for the window, with recent files and the prompt about unsaved changes.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(editors::Workbench& bench, QWidget* window);

    /// Opens a project, or imports any other file into the current one.
    void open(const QString& path);
    /// Imports a file into a new project, and triggers `forModel` if it is a plain model. An empty
    /// path does nothing.
    void startFrom(const QString& path, QAction* forModel = nullptr);
    void showExample(const QString& name);

    /// Offers to recover work that a crash has left. Returns whether any was opened.
    bool recover();

    [[nodiscard]] Handover::File handOver() const;
    /// Looks after the file of a document that has been restored.
    void takeOver(const Handover::File& file);

    /// Returns the paths of recent projects, the newest first.
    static QStringList recentFiles();

    /// Asks about unsaved changes. False means that the user wants to stay.
    bool mayClose();

    /// Makes the Open Recent menu, which is refilled whenever it opens.
    QMenu* makeRecentMenu();
    QMenu* makeExamplesMenu();

    QAction* const newAction;
    QAction* const openAction;
    QAction* const saveAction;
    QAction* const saveAsAction;
    QAction* const collectAction;

private:
    void load(const Result<OpenedProject>& opened,
              Document::State state = Document::State::AsSaved);
    /// If another editor has the file open, asks whether to go on.
    bool confirmIfLocked(const QString& path);
    void offerReload();

    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void showTitle();

    editors::Workbench& m_bench;
    QWidget* m_window;
    QString m_untitledName;
    FileGuard m_guard;
    Autosave m_autosave;
};

} // namespace sandtable::app
