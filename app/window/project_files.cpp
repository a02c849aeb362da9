#include "app/window/project_files.h"

#include "app/window/collect_files.h"
#include "app/window/preferences.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/registry/workspace_info.h"
#include "editors/common/widgets/widgets.h"
#include "model/document/backups.h"
#include "model/document/examples.h"
#include "model/formats/output_history.h"
#include "model/placement/placement.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace sandtable::app {
namespace {

constexpr const char* recentKey = "recentFiles";

void remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList files =
        QStringList(QFileInfo(path).absoluteFilePath()) + ProjectFiles::recentFiles();
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRecent));
}

QString projectFilter() {
    return ProjectFiles::tr("Sandtable projects (*.sandtable)");
}

} // namespace

ProjectFiles::ProjectFiles(editors::Workbench& bench, QWidget* window)
    : newAction(editors::makeAction(this, {"new", tr("&New"), "new", QKeySequence::New},
                                    [this] {
                                        if (mayClose()) {
                                            load(OpenedProject{Project::empty(), {}});
                                        }
                                    })),
      openAction(editors::makeAction(this, {"open", tr("&Open…"), "open", QKeySequence::Open},
                                     [this] {
                                         const QString path = editors::askForProject(
                                             m_window, tr("Open"),
                                             tr("Projects, models and configs (*.sandtable %1)")
                                                     .arg(m_bench.formats.importPatterns()) +
                                                 ";;" + projectFilter() + ";;" +
                                                 tr("Backups (*.sandtable?)"));
                                         if (!path.isEmpty()) {
                                             open(path);
                                         }
                                     })),
      saveAction(editors::makeAction(this, {"save", tr("&Save"), "save", QKeySequence::Save},
                                     [this] { save(); })),
      saveAsAction(editors::makeAction(
          this, {"saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
          [this] { saveAs(); })),
      collectAction(editors::makeAction(
          this,
          {"collect",
           tr("&Collect Files"),
           {},
           {},
           tr("Copy the models and images that the project uses into its own folder")},
          [this] {
              if (!m_bench.document.path().isEmpty() || saveAs()) {
                  collectInBackground(m_bench, m_window, [this] { return save(); });
              }
          })),
      m_bench(bench), m_window(window), m_autosave(bench) {
    m_autosave.setParent(this);
    connect(&m_guard, &FileGuard::changedOnDisk, this, &ProjectFiles::offerReload);
    connect(&m_guard, &FileGuard::wasDeleted, &bench.document.history(), &QUndoStack::resetClean);
    connect(&bench.document.history(), &QUndoStack::cleanChanged, this, &ProjectFiles::showTitle);
    connect(&bench.document, &Document::wasReset, this, [this] { m_untitledName.clear(); });
    showTitle();
}

void ProjectFiles::open(const QString& path) {
    if (!isProjectFile(path)) {
        emit m_bench.importWanted(path);
    } else if (mayClose() && confirmIfLocked(path)) {
        load(openProject(QFileInfo(path).absoluteFilePath()));
    }
}

void ProjectFiles::startFrom(const QString& path, QAction* forModel) {
    if (!path.isEmpty() && mayClose()) {
        load(OpenedProject{Project::empty(), {}});
        emit m_bench.importWanted(path, forModel);
    }
}

void ProjectFiles::showExample(const QString& name) {
    if (mayClose()) {
        load(openExample(name));
        m_untitledName = name;
        showTitle();
    }
}

Handover::File ProjectFiles::handOver() const {
    return {m_untitledName, m_guard.wouldLoseChanges(m_bench.document.path())};
}

void ProjectFiles::takeOver(const Handover::File& file) {
    m_untitledName = file.untitledName;
    m_guard.guard(m_bench.document.path());
    if (file.hasUnreadChanges) {
        m_guard.forgetContent();
    }
    showTitle();
}

QStringList ProjectFiles::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

bool ProjectFiles::recover() {
    const std::optional<Autosave::Recovered> recovered = m_autosave.offerRecovery(m_window);
    if (recovered) {
        load(recovered->opened, Document::State::Unsaved);
        if (recovered->isOutdated) {
            m_guard.forgetContent();
        }
    }
    return recovered.has_value();
}

bool ProjectFiles::confirmIfLocked(const QString& path) {
    const std::optional<QString> machine = m_guard.otherHolderOf(path);
    if (!machine) {
        return true;
    }
    const bool goesOn =
        editors::askWhich(
            m_window,
            tr("\"%1\" is open in another Sandtable, on %2. Saving in one would replace "
               "what was saved in the other.")
                .arg(QFileInfo(path).fileName(), *machine),
            {tr("&Go On"), tr("Cancel")}) == 0;
    if (goesOn) {
        FileGuard::dropStaleLock(path);
    }
    return goesOn;
}

void ProjectFiles::offerReload() {
    const QString path = m_bench.document.path();
    // The project must not be replaced during a drag, or while a dialog holds its records.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(500, this, &ProjectFiles::offerReload);
        return;
    }
    editors::finishTyping();
    const QString name = QFileInfo(path).fileName();
    // The question appears unasked, so its default button must lose nothing to a stray key press.
    const auto agrees = [&] {
        return m_bench.document.isModified()
                   ? editors::askWhich(
                         m_window,
                         tr("Something else has changed \"%1\", and you have unsaved changes. "
                            "Reloading drops those, but can be undone.")
                             .arg(name),
                         {tr("&Keep Mine"), tr("&Reload"), tr("Cancel")}) == 1
                   : editors::askWhich(
                         m_window,
                         tr("Something else has changed \"%1\". Reloading it can be undone.")
                             .arg(name),
                         {tr("&Reload"), tr("&Keep Mine")}) == 0;
    };
    if (!m_guard.wouldLoseChanges(path)) {
        return;
    }
    const bool reloads = agrees();
    m_bench.document.history().resetClean(); // Until a reload, the document matches no file.
    if (!reloads) {
        return;
    }
    if (Result<OpenedProject> opened = openProject(path)) {
        m_bench.document.reload(tr("Reload"), std::move(*opened));
        m_guard.guard(path);
    } else {
        editors::showFailure(m_window, tr("The project could not be opened."), opened.error());
    }
}

void ProjectFiles::load(const Result<OpenedProject>& opened, Document::State state) {
    if (!opened) {
        editors::showFailure(m_window, tr("The project could not be opened."), opened.error());
        return;
    }
    m_bench.document.reset(*opened, state);
    m_guard.guard(opened->source.file);
    const Record* subject = opened->project.all<Placement>().empty()
                                ? m_bench.firstWithWorkspace(opened->project.children)
                                : nullptr;
    if (subject) {
        m_bench.selection.select({subject->id});
    }
    emit m_bench.workspaceWanted(subject ? m_bench.toolsFor(subject->type()).workspace
                                         : editors::WorkspaceInfo::mainId);
    if (!opened->source.file.isEmpty()) {
        remember(opened->source.file);
    }
    showTitle();
}

bool ProjectFiles::mayClose() {
    editors::finishTyping();
    if (!m_bench.document.isModified() && !m_guard.isGone()) {
        return true;
    }
    const QString question =
        m_guard.isGone() ? tr("The files of \"%1\" are no longer on disk. Save it again? Models "
                              "and other files that lay in its folder cannot be brought back.")
                         : tr("\"%1\" has changes that are not saved. Save them?");
    const QMessageBox::StandardButton answer = editors::ask(
        m_window, question.arg(QFileInfo(m_window->windowFilePath()).completeBaseName()),
        {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::save() {
    const QString path = m_bench.document.path();
    return path.isEmpty() || isBackupPath(path) ? saveAs() : saveTo(path);
}

bool ProjectFiles::saveAs() {
    const QString name = QFileInfo(m_window->windowFilePath()).completeBaseName();
    const QString path = editors::askWhereToSave(m_window, tr("Save As"), projectFilter(), name);
    return !path.isEmpty() && confirmIfLocked(path) && saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path) {
    if (m_guard.wouldLoseChanges(path) &&
        editors::askWhich(m_window,
                          tr("Something else has changed \"%1\", and saving replaces that.")
                              .arg(QFileInfo(path).fileName()),
                          {tr("&Replace"), tr("Cancel")}) != 0) {
        return false;
    }
    const Result<QByteArray> replaced = readFile(path);
    const QString formerPath = m_bench.document.path();
    if (const Status saved = m_bench.document.saveAs(path); !saved) {
        editors::showFailure(m_window, tr("The project could not be saved."), saved.error());
        return false;
    }
    OutputHistory::followProject(formerPath, path);
    m_guard.guard(path);
    remember(path);
    showTitle();
    const Status backedUp = replaced && replaced != readFile(path)
                                ? keepBackup(path, *replaced, chosen(preferences::backups))
                                : Status();
    emit m_bench.announced(
        backedUp ? tr("Saved %1.").arg(QDir::toNativeSeparators(path))
                 : tr("Saved, but without a backup: %1").arg(diagnosticText(backedUp.error())));
    return true;
}

void ProjectFiles::showTitle() {
    const QString& path = m_bench.document.path();
    const QString untitled = m_untitledName.isEmpty() ? tr("Untitled") : m_untitledName;
    m_window->setWindowFilePath(path.isEmpty() ? untitled : path);
    m_window->setWindowModified(m_bench.document.isModified());
}

QMenu* ProjectFiles::makeRecentMenu() {
    auto* menu = new QMenu(tr("Open &Recent"), m_window);
    menu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : recentFiles()) {
            menu->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    return menu;
}

QMenu* ProjectFiles::makeExamplesMenu() {
    auto* menu = new QMenu(tr("Open E&xample"), m_window);
    for (const QString& name : exampleNames()) {
        menu->addAction(name, this, [this, name] { showExample(name); });
    }
    return menu;
}

} // namespace sandtable::app
