#pragma once

#include <QObject>

namespace sandtable {

/// Chains, curves and buildings in the running battle, driven through the real window.
class VillageTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyPointAndAPeriodAreEditedInMidBattle();
    void aHoldIsEditedInMidBattle();
    void aBuildingIsPlacedMannedAndBombarded();
    void aNewArmyIsOfTheNewestUnitThatMoves();
    void anEventLeadsToItsMomentAndItsPlace();
    void aUnitIsGivenChainsAndFeeds();
    void everyWorkspaceOpensOnWhatIsWatchedInTheBattle();
};

} // namespace sandtable
