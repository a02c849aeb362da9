#pragma once

#include "editors/curves/signal_row.h"

#include <QLabel>
#include <QScrollArea>

namespace sandtable {

/// A row for each signal of the desk's set.
class SignalBoard : public QScrollArea {
    Q_OBJECT

public:
    SignalBoard(Workbench& bench, CurveDesk& desk);

private:
    void refresh();

    Workbench& m_bench;
    CurveDesk& m_desk;
    QLabel* m_empty;
    std::vector<SignalRow*> m_rows;
    std::optional<int> m_revealed; ///< The signal that it was last scrolled to.
};

} // namespace sandtable
