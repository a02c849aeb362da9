#pragma once

#include <QObject>

namespace sandtable {

/// The Chains workspace, with the mouse.
class ChainsTest : public QObject {
    Q_OBJECT

private slots:
    void theSoldiersGraphIsDrawnFromNothingAndPlayed();
    void chainsAreReconnectedMovedCopiedAndDeleted();
    void aScenarioMovesTheModel();
    void aLibraryIsSearchedSharedAndWrittenBack();
    void aModelIsRiggedAndExported();
};

} // namespace sandtable
