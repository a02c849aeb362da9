#pragma once

#include <QObject>

namespace sandtable {

/// The Curves workspace, with the mouse.
class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void aWheelIsBuiltFromNothingCopiedAndExported();
    void aGaugeIsCalibrated();
    void pointsAreAddedDraggedBoxedAndDeleted();
    void aFolderWithoutAModelIsEditedAndWrittenBack();
};

} // namespace sandtable
