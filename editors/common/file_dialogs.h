#pragma once

#include <QString>

class QWidget;

// File dialogs that start where the last one ended. An empty result means Cancel.
namespace sandtable {

/// `filters` is as QFileDialog takes it: "Images (*.png);;Models (*.glb)".
QString askForFile(QWidget* parent, const QString& title, const QString& filters);

/// A name typed without an extension gets that of the chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggestion);

} // namespace sandtable
