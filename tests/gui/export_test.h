#pragma once

#include <QObject>

namespace sandtable {

/// The Export dialog, driven through the real window.
class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsEstimatedSavedExportedAndRepeated();
};

} // namespace sandtable
