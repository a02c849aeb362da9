#include "app/window/project_files.h"

#include "editors/common/file_dialogs.h"
#include "editors/common/widgets.h"
#include "editors/models/model_tools.h"
#include "model/document/examples.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace sandtable {
namespace {

constexpr const char* recentKey = "recentFiles";

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList files = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRecent));
}

QString projectFilter() {
    return ProjectFiles::tr("Sandtable projects (*.sandtable)");
}

} // namespace

ProjectFiles::ProjectFiles(Workbench& bench, QWidget* window)
    : newAction(makeAction(this, {"new", tr("&New"), "new", QKeySequence::New},
                           [this] {
                               if (mayClose()) {

                                   take(OpenedProject{Project::empty(), {}});
                               }
                           })),
      openAction(makeAction(this, {"open", tr("&Open…"), "open", QKeySequence::Open},
                            [this] {
                                const QString path = askForProject(
                                    m_window, tr("Open"),
                                    tr("Projects, models and configs (*.sandtable %1)")
                                            .arg(m_bench.formats.importPatterns()) +
                                        ";;" + projectFilter());
                                if (!path.isEmpty()) {
                                    open(path);
                                }
                            })),
      saveAction(
          makeAction(this, {"save", tr("&Save"), "save", QKeySequence::Save}, [this] { save(); })),
      saveAsAction(makeAction(this,
                              {"saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                              [this] { saveAs(); })),
      m_bench(bench), m_window(window) {
    connect(&bench.document.history(), &QUndoStack::cleanChanged, this, &ProjectFiles::showTitle);
    connect(&bench.document, &Document::wasReset, this, [this] { m_untitledName.clear(); });
    showTitle();
}

void ProjectFiles::open(const QString& path) {
    if (!isProjectFile(path)) {
        importInto(m_bench, m_window, path);
    } else if (mayClose()) {
        take(openProject(QFileInfo(path).absoluteFilePath()));
    }
}

void ProjectFiles::showExample(const QString& name) {
    if (mayClose()) {
        take(openExample(name));
        m_untitledName = name;
        showTitle();
    }
}

void ProjectFiles::take(const Result<OpenedProject>& opened) {
    if (!opened) {
        showFailure(m_window, tr("The project could not be opened."), opened.error());
        return;
    }
    m_bench.document.reset(*opened);
    const Record* subject = opened->project.all<Placement>().empty()
                                ? m_bench.firstWithWorkspace(opened->project.children)
                                : nullptr;
    emit m_bench.workspaceWanted(subject ? m_bench.toolsFor(subject->type()).workspace : "battle");
    if (!opened->source.file.isEmpty()) {
        remember(opened->source.file);
    }
    showTitle();
}

bool ProjectFiles::mayClose() {
    finishTyping();
    if (!m_bench.document.isModified()) {
        return true;
    }
    const QMessageBox::StandardButton answer =
        ask(m_window,
            tr("\"%1\" has changes that are not saved. Save them?")
                .arg(QFileInfo(m_window->windowFilePath()).completeBaseName()),
            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::save() {
    return m_bench.document.path().isEmpty() ? saveAs() : saveTo(m_bench.document.path());
}

bool ProjectFiles::saveAs() {
    const QString name = QFileInfo(m_window->windowFilePath()).completeBaseName();
    const QString path = askWhereToSave(m_window, tr("Save As"), projectFilter(), name);
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path) {
    if (const Status saved = m_bench.document.saveAs(path); !saved) {
        showFailure(m_window, tr("The project could not be saved."), saved.error());
        return false;
    }
    remember(m_bench.document.path());
    showTitle();
    emit m_bench.announced(tr("Saved %1.").arg(m_bench.document.path()));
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

} // namespace sandtable
