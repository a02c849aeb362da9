#pragma once

#include <QStringList>

class QWidget;

// An empty result means Cancel. Filters are as QFileDialog takes them: "Images (*.png);;Models
// (*.glb)". Dialogs for assets start where the last such one ended, and so do those for projects.
namespace sandtable::editors {

QString askForFile(QWidget* parent, const QString& title, const QString& filters);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& filters);
QString askForFolder(QWidget* parent, const QString& title);

QString askForProject(QWidget* parent, const QString& title, const QString& filters);

/// It starts among the projects. A name typed without an extension gets that of the chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggestion);

} // namespace sandtable::editors
