#pragma once

#include <QObject>

namespace sandtable {

/// The window's parts, one habit at a time.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void clickingASoldierSelectsHisArmy();
    void draggingASoldierMovesHisArmyAndEscCancels();
    void theMouseOrbitsPansAndZooms();
    void recordsAreDuplicatedRenamedAndDeleted();
    void theFormRefusesBadValuesAndEditsSeveralRecords();
    void halfTypedTextGoesToTheRecordItWasTypedFor();
    void escClosesADropDownAndKeepsTheSelection();
    void draggingALabelIsOneStep();
    void keysStepAndPlaybackStopsOrLoops();
    void aMissingModelShowsStandInsAndSavesWithoutLoss();
    void unsavedChangesPrompt();
    void layoutAndRecentFilesAreRemembered();
    void nothingIsDrawnWhileUntouched();
    void aBrushStrokeIsOneStepAndEscOrUndoCancelsIt();
};

} // namespace sandtable
