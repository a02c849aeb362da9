#pragma once

#include <QObject>

namespace sandtable {

/// The Structure workspace, with the mouse.
class StructuresTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainHouseIsCutHeldCollapsedAndExported();
    void aPlaceIsAddedAndAModelLinked();
    void aPartIsShownAlone();
    void aBoneIsDraggedOutOfItsSupport();
};

} // namespace sandtable
