#pragma once

#include <QObject>

namespace sandtable {

/// The Unit workspace, and what is done with records between projects.
class UnitTest : public QObject {
    Q_OBJECT

private slots:
    void fromADroppedFileToAFightingUnitThatFollowsItsFile();
    void partsAreHiddenAndClipsPlayedAndCut();
    void reachIsDraggedInTheView();
    void theStateTableAndTheTeamColourEditTheUnit();
    void aDuelIsFoughtToItsEnd();
    void aMissingFileIsLocated();
    void recordsAreCopiedToAnotherProjectAndGuardedFromDeletion();
};

} // namespace sandtable
