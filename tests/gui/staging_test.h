#pragma once

#include <QObject>

namespace sandtable {

/// Putting armies on the terrain with the mouse, and weighing the battle.
class StagingTest : public QObject {
    Q_OBJECT

private slots:
    void armiesAreDrawnAndPaintedThenUndoneAndRedone();
    void armiesAreBoxedReshapedTurnedAndLocked();
    void seedsAreRunWatchedAndSaved();
};

} // namespace sandtable
