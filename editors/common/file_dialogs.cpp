#include "editors/common/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace sandtable {
namespace {

constexpr const char* folderKey = "lastFolder";

QString lastFolder() {
    return QSettings().value(folderKey, QDir::currentPath()).toString();
}

QString answerTo(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askForFile(QWidget* parent, const QString& title, const QString& filters) {
    QFileDialog dialog(parent, title, lastFolder(),
                       filters + ";;" + QFileDialog::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return answerTo(dialog);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggestion) {
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters);
    dialog.selectFile(suggestion + '.' + dialog.defaultSuffix());
    return answerTo(dialog);
}

} // namespace sandtable
