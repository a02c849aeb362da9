#include "editors/common/dialogs/file_dialogs.h"

#include "model/core/folders.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTreeView>

namespace sandtable::editors {
namespace {

constexpr const char* assetFolder = "folders/assets";
constexpr const char* projectFolder = "folders/projects";

/// A shortcut starts the program in its own folder, which is no place for the user's files.
QString firstFolder() {
    const QDir installation(QCoreApplication::applicationDirPath() + "/..");
    return liesWithin(QDir::currentPath(), installation.absolutePath())
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QDir::currentPath();
}

QString lastFolder(const char* key) {
    return QSettings().value(key, firstFolder()).toString();
}

/// Qt's own dialog, which stands in where the desktop has none, starts with its columns clipped.
void fitColumns(QFileDialog& dialog) {
    if (const auto* files = dialog.findChild<QTreeView*>("treeView")) {
        dialog.resize(dialog.fontMetrics().averageCharWidth() * 120,
                      dialog.fontMetrics().height() * 30);
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

QStringList answerTo(QFileDialog& dialog, const char* folderKey) {
    fitColumns(dialog);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QStringList askForPaths(QWidget* parent, const QString& title, const QString& filters,
                        QFileDialog::FileMode mode, const char* folderKey) {
    QFileDialog dialog(parent, title, lastFolder(folderKey),
                       filters.isEmpty() ? filters
                                         : filters + ";;" + QFileDialog::tr("All files (*)"));
    dialog.setFileMode(mode);
    return answerTo(dialog, folderKey);
}

} // namespace

QString askForFile(QWidget* parent, const QString& title, const QString& filters) {
    return askForPaths(parent, title, filters, QFileDialog::ExistingFile, assetFolder).value(0);
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filters) {
    return askForPaths(parent, title, filters, QFileDialog::ExistingFiles, assetFolder);
}

QString askForFolder(QWidget* parent, const QString& title) {
    return askForPaths(parent, title, {}, QFileDialog::Directory, assetFolder).value(0);
}

QString askForProject(QWidget* parent, const QString& title, const QString& filters) {
    return askForPaths(parent, title, filters, QFileDialog::ExistingFile, projectFolder).value(0);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggestion) {
    QFileDialog dialog(parent, title, lastFolder(projectFolder), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters);
    dialog.selectFile(suggestion + '.' + dialog.defaultSuffix());
    return answerTo(dialog, projectFolder).value(0);
}

} // namespace sandtable::editors
