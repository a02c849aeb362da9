#pragma once

#include <QObject>

namespace sandtable {

/// What a stranger relies on: no lost work, and ways to find things and to begin.
class TrustTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkIsRecoveredAfterACrash();
    void aChangeOnDiskIsReloadedOrBackedUp();
    void aProjectWhoseFolderIsDeletedIsNotClosedUnasked();
    void aSecondEditorIsWarned();
    void searchRunsCommandsAndFindsRecords();
    void aReboundKeyWorksInTheNextRun();
    void hintsNameTheKeysAsTheyAreBound();
    void theWelcomePageOpensAnExample();
    void everyControlHasANameAndEveryDockIsReached();
    void theWorkspaceChangesDuringOrJustAfterTheDragOfADock();
    void aMonkeysWorkCanAllBeUndone();
};

} // namespace sandtable
