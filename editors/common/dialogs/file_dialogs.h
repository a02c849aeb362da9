#pragma once

#include <QStringList>

class QWidget;

// File dialogs. An empty result means Cancel. Filters are in QFileDialog's form, such as "Images
// (*.png);;Models (*.glb)". One last folder is remembered for assets, and one for projects.
namespace sandtable::editors {

QString askForFile(QWidget* parent, const QString& title, const QString& filters);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& filters);
QString askForFolder(QWidget* parent, const QString& title);

QString askForProject(QWidget* parent, const QString& title, const QString& filters);

/// Starts in the last folder for projects. A name typed without an extension gets that of the
/// chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggestion);

} // namespace sandtable::editors
