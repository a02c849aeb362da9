#pragma once

#include <QObject>

namespace sandtable {

/// Orders, keys, soldiers and cameras, with the mouse.
class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void theRidgeIsStagedUndoneAndRedone();
    void waypointsAreDrawnDraggedAndFlagged();
    void aSoldierIsExaminedAndDirected();
    void aCameraIsKeyedAndLookedThrough();
};

} // namespace sandtable
