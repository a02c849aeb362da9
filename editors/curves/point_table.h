#pragma once

#include "editors/curves/curve_desk.h"

#include <QTableWidget>

namespace sandtable {

/// The points of the desk's curve in their order, to type exact values into. Its last row adds one.
class PointTable : public QTableWidget {
    Q_OBJECT

public:
    PointTable(Workbench& bench, CurveDesk& desk);

private:
    void refresh();
    void enter(int row, int column, const QString& text);
    void takeSelection();

    Workbench& m_bench;
    CurveDesk& m_desk;
};

} // namespace sandtable
