#pragma once

#include <QObject>

namespace sandtable {

/// From a modeller's file into each game, with the mouse.
class ModdingTest : public QObject {
    Q_OBJECT

private slots:
    void aLocomotiveGoesIntoTheRailwaySimulator();
    void aTurretUnitGoesIntoPerimeter();
    void aHouseGoesIntoMenOfWar();
    void aClipIsKeyedOnTheTimeline();
    void aStockEntityIsPreviewedAndImportedFromAnArchive();
};

} // namespace sandtable
