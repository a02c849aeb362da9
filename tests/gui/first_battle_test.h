#pragma once

#include <QObject>

namespace sandtable {

/// The product's main job, from the example to an export, with mouse and keys.
class FirstBattleTest : public QObject {
    Q_OBJECT

private slots:
    void fromACharacterToAnExport_data();
    void fromACharacterToAnExport();
};

} // namespace sandtable
