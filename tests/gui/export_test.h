#pragma once

#include <QObject>

namespace sandtable {

/// The Export and Render Video dialogs, driven through the real window.
class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsEstimatedSavedExportedAndRepeated();
    void aVideoShowsTheUnsavedBattleOrSaysWhyNot();
    void aVideoOfAProjectWithErrorsShowsProgressAndCanBeCancelled();
};

} // namespace sandtable
